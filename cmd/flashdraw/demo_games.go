package main

import (
	"fmt"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
)

const (
	demoDays   = 30
	demoGuests = 120
)

// demoGame is a game whose products are yet to be made.
type demoGame struct {
	game   *campaignv1.Game
	prizes []demoPrize
	// roster is a CSV file, for a live game.
	roster []byte
}

type demoPrize struct {
	product *campaignv1.Product
	prize   *campaignv1.Prize
}

func goods(name, price string) *campaignv1.Product {
	return &campaignv1.Product{Name: name, Price: price}
}

func points(name string, least, most int32) *campaignv1.Product {
	return &campaignv1.Product{Name: name, Kind: campaignv1.Product_POINTS, MinPoints: least, MaxPoints: most}
}

// demoFlash has prizes due from its start, so that a newcomer's first draw wins.
func demoFlash(now time.Time) demoGame {
	return demoGame{
		game: &campaignv1.Game{
			Kind: campaignv1.Game_FLASH, Title: "Demo rush",
			Description: "The first 50 players of each day win a mug. Headphones fall due at random moments.",
			TimeZone:    "UTC", StartTime: timestamppb.New(now), EndTime: timestamppb.New(now.AddDate(0, 0, demoDays)),
			Rules: []*campaignv1.Rule{{MaxDrawsPerDay: new(int32(10)), MaxWinsPerDay: new(int32(1))}},
		},
		prizes: []demoPrize{
			{goods("Headphones", "299.00"), &campaignv1.Prize{Tier: 1, Amount: new(int32(30)), Release: campaignv1.Prize_SPREAD}},
			{goods("Mug", "19.90"), &campaignv1.Prize{Tier: 2, AmountPerDay: new(int32(50)), Release: campaignv1.Prize_AT_ONCE}},
		},
	}
}

// demoWheel has a lock and a rung within its free spins, and a check-in that pays for its offer.
func demoWheel(now time.Time) demoGame {
	return demoGame{
		game: &campaignv1.Game{
			Kind: campaignv1.Game_WHEEL, Title: "Demo wheel",
			Description: "Five free spins a day. Check in for more.",
			TimeZone:    "UTC", StartTime: timestamppb.New(now), EndTime: timestamppb.New(now.AddDate(0, 0, demoDays)),
			Wheel: &campaignv1.Wheel{
				MissWeight: 20, FreeDrawsPerDay: 5, CheckIn: &campaignv1.CheckIn{Points: 50, Chances: 1},
				Offers: []*campaignv1.Offer{{Points: 50, Chances: 3}},
			},
		},
		prizes: []demoPrize{
			{goods("Tablet", "2499.00"), &campaignv1.Prize{Tier: 1, Weight: 1, Amount: new(int32(3)), UnlockAfterDailyDraws: 3}},
			{points("Lucky points", 5, 20), &campaignv1.Prize{Tier: 5, Weight: 30, Fallback: true}},
			{goods("Speaker", "399.00"), &campaignv1.Prize{Tier: 2, Weight: 2, Amount: new(int32(20)), GuaranteedAtDraws: []int32{10}}},
			{points("Coin pouch", 50, 50), &campaignv1.Prize{Tier: 4, Weight: 15}},
			{goods("Tote bag", "39.00"), &campaignv1.Prize{Tier: 3, Weight: 12, Amount: new(int32(500)), GuaranteedAtDraws: []int32{3}}},
			{points("Treasure chest", 200, 200), &campaignv1.Prize{Tier: 3, Weight: 5}},
			{goods("Stickers", "5.00"), &campaignv1.Prize{Tier: 4, Weight: 15}},
		},
	}
}

func demoLive() demoGame {
	roster := []byte("id,name,group\n")
	for guest := range demoGuests {
		roster = fmt.Appendf(roster, "%03d,Guest %d,Table %d\n", guest+1, guest+1, guest/10+1)
	}
	return demoGame{
		game: &campaignv1.Game{Kind: campaignv1.Game_LIVE, Title: "Demo gala"},
		prizes: []demoPrize{
			{goods("Bicycle", "1899.00"), &campaignv1.Prize{Tier: 1, TierName: "First prize", Amount: new(int32(1))}},
			{goods("Coffee maker", "499.00"), &campaignv1.Prize{Tier: 2, TierName: "Second prize", Amount: new(int32(3))}},
			{goods("Umbrella", "59.00"), &campaignv1.Prize{Tier: 3, TierName: "Third prize", Amount: new(int32(12))}},
		},
		roster: roster,
	}
}
