package raffle

import (
	"context"
	"fmt"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/flashdraw/flashdraw/pkg/lists"
	"github.com/flashdraw/flashdraw/pkg/paging"
	rafflev1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/raffle/v1"
)

// note keeps a correction on record, with who made it and why.
func (l *live) note(kind rafflev1.Correction_Kind, roundID int64, people []named, reason string) error {
	row := correctionRow{GameID: l.game.ID, Kind: kind.String(), RoundID: roundID, People: people, Reason: reason, Actor: l.caller().Name, CreateTime: l.now}
	if err := l.tx.Create(&row).Error; err != nil {
		return fmt.Errorf("write the correction: %w", err)
	}
	return nil
}

func (w winnerRow) named() named {
	return named{w.EntrantID, w.Name}
}

// ListCorrections implements RoundService.
func (s *Service) ListCorrections(ctx context.Context, request *rafflev1.ListCorrectionsRequest) (*rafflev1.ListCorrectionsResponse, error) {
	return read(ctx, s, request.GetGameId(), func(l *live) (*rafflev1.ListCorrectionsResponse, error) {
		rows, next, err := paging.NewestFirst(l.own(&correctionRow{}), request, func(row correctionRow) int64 { return row.ID })
		return &rafflev1.ListCorrectionsResponse{Corrections: lists.Map(rows, correctionRow.proto), NextPageToken: next}, err
	})
}

func (c correctionRow) proto() *rafflev1.Correction {
	return &rafflev1.Correction{
		Id: c.ID, Kind: rafflev1.Correction_Kind(rafflev1.Correction_Kind_value[c.Kind]), RoundId: c.RoundID,
		Entrants: lists.Map(c.People, func(p named) *rafflev1.Entrant { return &rafflev1.Entrant{Id: p.ID, Name: p.Name} }),
		Reason:   c.Reason, Actor: c.Actor, CreateTime: timestamppb.New(c.CreateTime),
	}
}
