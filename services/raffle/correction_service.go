package raffle

import (
	"context"
	"fmt"
	"slices"

	"google.golang.org/protobuf/types/known/emptypb"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	"github.com/flashdraw/flashdraw/pkg/lists"
	rafflev1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/raffle/v1"
)

// ReplaceWinners implements RoundService.
func (s *Service) ReplaceWinners(ctx context.Context, request *rafflev1.ReplaceWinnersRequest) (*rafflev1.Round, error) {
	gameSeed, err := s.gameSeed(ctx, request.GetGameId())
	if err != nil {
		return nil, err
	}
	return s.once(ctx, "replace", request, func(l *live) (int64, error) { return request.GetRoundId(), l.replace(request, gameSeed) })
}

func (l *live) replace(request *rafflev1.ReplaceWinnersRequest, gameSeed []byte) error {
	p, winners, err := l.standingRound(request.GetRoundId())
	if err != nil {
		return err
	}
	absent, err := among(winners, request.GetEntrantIds())
	if err != nil {
		return err
	}
	chosen, err := l.sealPool(p, request.GetRoundId())
	if err != nil {
		return err
	}
	chosen.pick.Replaces = lists.Map(request.GetEntrantIds(), numberOf)
	if err := l.draw(chosen, gameSeed, request, len(absent)); err != nil {
		return err
	}
	if _, err := l.award(chosen); err != nil {
		return err
	}
	if err := l.voidWins(p, absent); err != nil {
		return err
	}
	// The pick in the log has marked them absent already.
	if err := l.roster().Where("id IN ?", request.GetEntrantIds()).Update("absent", true).Error; err != nil {
		return fmt.Errorf("mark the winners absent: %w", err)
	}
	return l.note(rafflev1.Correction_REPLACED, request.GetRoundId(), lists.Map(absent, winnerRow.named), request.GetReason())
}

// among returns the wins of some of a round's winners.
func among(winners []winnerRow, entrantIDs []int64) ([]winnerRow, error) {
	byEntrant := map[int64]winnerRow{}
	for _, w := range winners {
		byEntrant[w.EntrantID] = w
	}
	var mistakes apierr.Fields
	for i, id := range entrantIDs {
		if _, won := byEntrant[id]; !won {
			mistakes.Add(fmt.Sprintf("entrantIds[%d]", i), "entrant %d holds no prize from this round", id)
		}
	}
	return lists.Map(entrantIDs, func(id int64) winnerRow { return byEntrant[id] }), mistakes.Err()
}

// VoidRound implements RoundService.
func (s *Service) VoidRound(ctx context.Context, request *rafflev1.VoidRoundRequest) (*rafflev1.Round, error) {
	return s.once(ctx, "void", request, func(l *live) (int64, error) {
		return request.GetRoundId(), l.void(request.GetRoundId(), request.GetReason())
	})
}

func (l *live) void(roundID int64, reason string) error {
	p, winners, err := l.standingRound(roundID)
	if err != nil {
		return err
	}
	if err := l.log(&rafflev1.Step{Event: &rafflev1.Step_VoidRound{VoidRound: int32(roundID)}}); err != nil {
		return err
	}
	if err := l.own(&roundRow{}).Where("id = ?", roundID).Update("void_seq", l.row.LogEnd).Error; err != nil {
		return fmt.Errorf("void the round: %w", err)
	}
	if err := l.voidWins(p, winners); err != nil {
		return err
	}
	return l.note(rafflev1.Correction_VOIDED, roundID, lists.Map(winners, winnerRow.named), reason)
}

// standingRound returns the prize and the winners of a round that is not void.
func (l *live) standingRound(roundID int64) (*prize, []winnerRow, error) {
	round, err := l.round(roundID)
	if err != nil {
		return nil, nil, err
	}
	if round.VoidSeq != 0 {
		return nil, nil, apierr.WrongState("round %d is void", roundID)
	}
	winners, err := winnersOfRound(l.standing(), roundID)
	if err != nil {
		return nil, nil, err
	}
	p, err := l.prize(round.PrizeID)
	return p, winners, err
}

// SetAbsent implements RoundService.
func (s *Service) SetAbsent(ctx context.Context, request *rafflev1.SetAbsentRequest) (*emptypb.Empty, error) {
	kind := rafflev1.Correction_RESTORED
	if request.GetAbsent() {
		kind = rafflev1.Correction_MARKED_ABSENT
	}
	return change(ctx, s, request.GetGameId(), func(l *live) (*emptypb.Empty, error) {
		entrants, err := l.get(request.GetEntrantIds()...)
		entrants = slices.DeleteFunc(entrants, func(e entrant) bool { return e.absent == request.GetAbsent() })
		if err != nil || len(entrants) == 0 {
			return &emptypb.Empty{}, err
		}
		people := make([]named, len(entrants))
		for i, e := range entrants {
			entrants[i].absent, people[i] = request.GetAbsent(), named{l.entrantID(e.number), e.name}
		}
		if err := l.save(entrants...); err != nil {
			return nil, err
		}
		return &emptypb.Empty{}, l.note(kind, 0, people, request.GetReason())
	})
}
