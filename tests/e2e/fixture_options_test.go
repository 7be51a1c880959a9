package e2e

import (
	"fmt"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
)

// An Option shapes a game before it is created. Options apply in order.
type Option func(*campaignv1.Game)

// Rule is short for the many tests that write one.
type Rule = campaignv1.Rule

// limit sets an optional number.
func limit(n int32) *int32 { return &n }

// prize offers a new product, which takes the prize's name.
func prize(p *campaignv1.Prize) Option {
	return func(game *campaignv1.Game) { game.Prizes = append(game.Prizes, p) }
}

// atOnce offers units that are all due from the start.
func atOnce(name string, amount int32) Option {
	return prize(&campaignv1.Prize{Name: name, Amount: &amount, Release: campaignv1.Prize_AT_ONCE})
}

// notYetDue offers units that fall due long after the test, so that draws are spent and lost.
func notYetDue(name string, amount int32) Option {
	return prize(&campaignv1.Prize{Name: name, Amount: &amount, StartTime: fromNow(50 * time.Minute)})
}

func rules(all ...*Rule) Option { return func(game *campaignv1.Game) { game.Rules = all } }

// unlimited lets a player draw and win as often as any test does.
func unlimited() Option { return rules(&Rule{MaxWins: limit(1_000_000)}) }

// between sets the start and the end, counted from now.
func between(start, end time.Duration) Option {
	return func(game *campaignv1.Game) { game.StartTime, game.EndTime = fromNow(start), fromNow(end) }
}

func cooldown(seconds int32) Option {
	return func(game *campaignv1.Game) { game.CooldownSeconds = seconds }
}

// openDaily adds daily hours. In a fixture's game it is now between 12:00 and 13:00.
func openDaily(from, until string) Option {
	return func(game *campaignv1.Game) {
		game.DailyHours = append(game.DailyHours, &campaignv1.DailyHours{From: from, Until: until})
	}
}

func titled(title string) Option { return func(game *campaignv1.Game) { game.Title = title } }

// fromNow is in whole milliseconds, as the API keeps times.
func fromNow(d time.Duration) *timestamppb.Timestamp {
	return timestamppb.New(time.Now().Add(d).Truncate(time.Millisecond))
}

// zoneAtNoon names a zone where the hour is now 12, so that no test meets midnight. These names have their sign reversed.
func zoneAtNoon() string { return fmt.Sprintf("Etc/GMT%+d", time.Now().UTC().Hour()-12) }
