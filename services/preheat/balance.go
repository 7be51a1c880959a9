package preheat

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	"github.com/flashdraw/flashdraw/pkg/gamestore"
	"github.com/flashdraw/flashdraw/pkg/loop"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	preheatv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/preheat/v1"
	recordv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/record/v1"
)

// GetBalance implements BalanceService.
func (s *Service) GetBalance(ctx context.Context, request *preheatv1.GetBalanceRequest) (*preheatv1.Balance, error) {
	return s.checkBalance(ctx, request.GetGameId())
}

// checkBalance counts a game's books, and raises the alarm if they do not add up.
func (s *Service) checkBalance(ctx context.Context, gameID int64) (*preheatv1.Balance, error) {
	balance, err := s.countBooks(ctx, gameID)
	// A change, a load or the game's closing spoils a count that it meets, and is soon over.
	for tries := 1; errors.Is(err, gamestore.ErrStale) && tries < 10 && loop.Sleep(ctx, 100*time.Millisecond); tries++ {
		balance, err = s.countBooks(ctx, gameID)
	}
	if errors.Is(err, gamestore.ErrStale) || errors.Is(err, gamestore.ErrBroken) {
		return nil, apierr.ErrGameLoading
	} else if err != nil {
		return nil, fmt.Errorf("count the books of game %d: %w", gameID, err)
	}
	setFlag(s.metrics.unbalanced, gameID, !balance.GetBalanced())
	if !balance.GetBalanced() {
		s.deps.Log.ErrorContext(ctx, "a game's books do not balance", "game", gameID, "balance", balance.String())
	}
	return balance, nil
}

// countBooks reads Redis, the journal, Kafka and MySQL in the order in which a win
// travels, so that a win cannot slip past between two readings.
func (s *Service) countBooks(ctx context.Context, gameID int64) (*preheatv1.Balance, error) {
	head, setup, err := s.deps.Store.Setup(ctx, gameID)
	if err != nil {
		return nil, err
	}
	game, request := setup.GetGame(), &recordv1.TallyWinsRequest{GameId: gameID}
	var counts gamestore.Counts
	if head.Live() {
		counts, err = s.countRedis(ctx, head, request)
	} else {
		game, counts, err = s.countPlan(ctx, head)
	}
	if err != nil {
		return nil, err
	}
	tally, err := s.deps.History.TallyWins(ctx, request)
	if err != nil {
		return nil, err
	}
	// A rebuild meanwhile may have made void a win that Redis had counted.
	if after, err := s.deps.Store.Head(ctx, gameID); err != nil {
		return nil, err
	} else if after.Epoch != head.Epoch || after.Live() != head.Live() {
		return nil, gamestore.ErrStale
	}
	return balanceOf(game, counts, tally), nil
}

// balanceOf moves the wins that were stored after Redis was read over to the awarded, since they are in the rows.
func balanceOf(game *campaignv1.Game, counts gamestore.Counts, tally *recordv1.TallyWinsResponse) *preheatv1.Balance {
	balance := &preheatv1.Balance{
		Loaded: counts.Loaded, Awarded: counts.Awarded + tally.GetLater(), Remaining: counts.Tokens - tally.GetLater(),
		Rows: tally.GetRows(), OnTheWay: tally.GetOnTheWay(), Parked: tally.GetParked(),
	}
	if game.GetKind() == campaignv1.Game_WHEEL {
		balance.Loaded, balance.Remaining = wheelStock(game, counts, tally)
	}
	balance.Balanced = balance.GetLoaded() == balance.GetAwarded()+balance.GetRemaining() &&
		balance.GetAwarded() == balance.GetRows()+balance.GetOnTheWay()+balance.GetParked()
	return balance
}

// wheelStock stands in for the lists that a wheel does not have. A unit without a
// limit is loaded when it is given, and one past its prize's limit upsets the sum.
func wheelStock(game *campaignv1.Game, counts gamestore.Counts, tally *recordv1.TallyWinsResponse) (loaded, remaining int64) {
	given, loaded := counts.Given, tally.GetLater()
	if given == nil {
		given, loaded = tally.GetRowsByPrize(), tally.GetParked()
	}
	for _, prize := range game.GetPrizes() {
		stock := cmp.Or(int64(prize.GetTotalAmount()), given[prize.GetId()])
		loaded += stock
		remaining += max(0, stock-given[prize.GetId()])
	}
	return loaded, remaining
}

// countRedis also tells the request how far Redis had got, and what its journal holds.
func (s *Service) countRedis(ctx context.Context, head gamestore.Head, request *recordv1.TallyWinsRequest) (gamestore.Counts, error) {
	counts, err := s.deps.Store.Count(ctx, head)
	if err != nil {
		return counts, err
	}
	request.Epoch, request.Seq, request.JournalWins = head.Epoch.Number, counts.Seq, map[int64]int32{}
	for page, err := range s.deps.Store.Journal(ctx, head.Epoch) {
		if err != nil {
			return counts, err
		}
		for _, entry := range page {
			if entry.GetSeq() > counts.Seq {
				return counts, nil
			}
			if wins := len(entry.GetWins()); wins > 0 {
				request.JournalWins[entry.GetSeq()] = int32(wins)
			}
		}
	}
	return counts, nil
}

// countPlan stands in for Redis where a game is far off or over: all its stock, none of it awarded yet.
func (s *Service) countPlan(ctx context.Context, head gamestore.Head) (_ *campaignv1.Game, counts gamestore.Counts, _ error) {
	plan, err := s.plan(ctx, head.Epoch.GameID)
	if err != nil {
		return nil, counts, err
	}
	if phaseAt(s.listingOf(briefOf(plan.GetGame())), head.NowMs) == inRedis {
		return nil, counts, gamestore.ErrStale
	}
	for _, prize := range plan.GetGame().GetPrizes() {
		counts.Loaded += int64(prize.GetTotalAmount())
	}
	counts.Tokens = counts.Loaded
	return plan.GetGame(), counts, nil
}
