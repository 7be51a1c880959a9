package preheat

import (
	"context"
	"time"

	"google.golang.org/protobuf/types/known/emptypb"
	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/calendar"
	"github.com/flashdraw/flashdraw/pkg/database"
	"github.com/flashdraw/flashdraw/pkg/loop"
	preheatv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/preheat/v1"
)

type settledGame struct {
	GameID int64 `gorm:"primaryKey;autoIncrement:false"`
}

func (settledGame) TableName() string { return "settled_game" }

// SettleGame implements PreheatService.
func (s *Service) SettleGame(ctx context.Context, request *preheatv1.SettleGameRequest) (*emptypb.Empty, error) {
	gameID := request.GetGameId()
	for {
		if settled, err := s.isSettled(ctx, gameID); err != nil {
			return nil, err
		} else if settled {
			break
		}
		if !loop.Sleep(ctx, 100*time.Millisecond) {
			return nil, ctx.Err()
		}
	}
	return &emptypb.Empty{}, database.Write(ctx, s.deps.DB, func(tx *gorm.DB) error {
		return tx.Clauses(database.SkipDuplicates).Create(&settledGame{GameID: gameID}).Error
	})
}

// isSettled first makes sure that Redis gives no more wins, and only then counts those that it gave.
func (s *Service) isSettled(ctx context.Context, gameID int64) (bool, error) {
	plan, err := s.plan(ctx, gameID)
	if err != nil {
		return false, err
	}
	if err := s.sync(ctx, gameID, 0); err != nil {
		return false, err
	}
	head, err := s.deps.Store.Head(ctx, gameID)
	if err != nil || head.NowMs < calendar.Window(plan.GetGame()).UntilMs {
		return false, err
	}
	balance, err := s.checkBalance(ctx, gameID)
	return err == nil && balance.GetAwarded() == balance.GetRows(), err
}
