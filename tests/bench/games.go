package main

import (
	"context"
	"fmt"
	"time"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/timestamppb"

	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
)

// spread falls due at random moments of the whole game.
func spread(units int) *campaignv1.Prize {
	return &campaignv1.Prize{Amount: proto.Int32(int32(units)), Release: campaignv1.Prize_SPREAD}
}

// atOnce makes every draw a win.
func atOnce(units int) *campaignv1.Prize {
	return &campaignv1.Prize{Amount: proto.Int32(int32(units)), Release: campaignv1.Prize_AT_ONCE}
}

// notYetDue makes every draw a loss: its units fall due in the game's last minute.
func notYetDue(units int) *campaignv1.Prize {
	prize := spread(units)
	prize.StartTime = timestamppb.New(time.Now().Add(gameLength - time.Minute))
	return prize
}

func (s *system) open(ctx context.Context, units int) (int64, error) {
	return s.openWith(ctx, spread(units))
}

// openWith starts a game with one prize, and returns once it is in Redis.
func (s *system) openWith(ctx context.Context, prize *campaignv1.Prize) (int64, error) {
	now := time.Now()
	prize.ProductId = s.productID
	game, err := s.admin.OpenGame(ctx, &campaignv1.Game{
		Kind: campaignv1.Game_FLASH, Title: "Benchmark", TimeZone: "Asia/Shanghai",
		StartTime: timestamppb.New(now), EndTime: timestamppb.New(now.Add(gameLength)),
		Prizes: []*campaignv1.Prize{prize},
		Rules:  []*campaignv1.Rule{{MaxDraws: proto.Int32(maxDraws), MaxWins: proto.Int32(maxWins)}},
	})
	if err != nil {
		return 0, err
	}
	if warnings := game.GetWarnings(); len(warnings) > 0 {
		return 0, fmt.Errorf("game %d was published with warnings: %q", game.GetId(), warnings)
	}
	return game.GetId(), nil
}
