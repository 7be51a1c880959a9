package campaign

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
)

func TestPublishingMakesTheFirstList(t *testing.T) {
	a := newApp(t)
	sent := flash(a.fixed(5), a.daily(10))
	sent.Prizes[1].StartTime, sent.Prizes[1].EndTime = after(day), after(2*day)
	sent.Prizes[1].Release = campaignv1.Prize_AT_ONCE

	game := a.scheduled(sent)

	require.Equal(t, campaignv1.Game_SCHEDULED, game.GetState())
	require.Equal(t, []string{"list 0, prize 0: 5, 0h to 72h", "list 0, prize 1: 10 a day, 24h to 48h"}, a.allotments(game))
	require.Equal(t, campaignv1.Prize_AT_ONCE, a.plan(game).GetAllotments()[1].GetRelease())
	require.Equal(t, game.GetVersion(), a.plan(game).GetScheduleVersion())
}

func TestNoWindowBeginsInThePast(t *testing.T) {
	a := newApp(t)
	draft := a.ok(a.create(flash(a.daily(10))))
	a.setNow(opening.Add(36 * time.Hour))

	game := a.ok(a.publish(draft))

	require.Equal(t, campaignv1.Game_RUNNING, game.GetState())
	requireSame(t, after(0), game.GetStartTime())
	require.Equal(t, []string{"list 0, prize 0: 10 a day, 36h to 72h"}, a.allotments(game))
	require.Equal(t, []int32{20}, totals(game))
}

func TestStartLongAgoMeansAsSoonAsPublished(t *testing.T) {
	a := newApp(t)
	sent := flash(a.daily(1_000_000))
	sent.StartTime = timestamppb.New(time.Unix(0, 0))

	require.Equal(t, []int32{4_000_000}, totals(a.scheduled(sent)))
}

func TestWhatHasPassedCannotBePublished(t *testing.T) {
	a := newApp(t)
	sent := flash(a.fixed(5))
	sent.Prizes[0].EndTime = after(day)
	draft := a.ok(a.create(sent))

	a.setNow(opening.Add(day))
	requireFields(t, errOf(a.publish(draft)), "prizes[0]")
	a.setNow(opening.Add(3 * day))
	requireFields(t, errOf(a.publish(draft)), "endTime")
	requireSame(t, draft, a.ok(a.get(draft)))
}

func TestSeedIsStoredEncrypted(t *testing.T) {
	a := newApp(t)
	seed := a.plan(a.scheduled(flash(a.fixed(5)))).GetSeed()

	var row gameRow
	require.NoError(t, a.db.Take(&row).Error)
	require.Len(t, seed, 32)
	require.False(t, bytes.Contains(row.SealedSeed, seed))
}

func TestEachStateAllowsOnlyItsOwnChanges(t *testing.T) {
	a := newApp(t)
	changes := map[string]func(*campaignv1.Game) (*campaignv1.Game, error){
		"publish": a.publish, "pause": a.pause, "resume": a.resume, "end": a.end,
	}
	for steps, allowed := range map[string]map[string]campaignv1.Game_State{
		"":                   {"publish": campaignv1.Game_SCHEDULED},
		"publish":            {"pause": campaignv1.Game_PAUSED, "end": campaignv1.Game_ENDED},
		"publish wait":       {"pause": campaignv1.Game_PAUSED, "end": campaignv1.Game_ENDED},
		"publish pause":      {"resume": campaignv1.Game_SCHEDULED, "end": campaignv1.Game_ENDED},
		"publish pause wait": {"resume": campaignv1.Game_RUNNING, "end": campaignv1.Game_ENDED},
		"publish end":        {},
		"publish wait wait":  {},
	} {
		for name, change := range changes {
			a.setNow(epoch)
			game := a.ok(a.create(flash(a.fixed(5))))
			for step := range strings.FieldsSeq(steps) {
				if step == "wait" {
					a.setNow(a.now().Add(2 * day))
				} else {
					a.ok(changes[step](game))
				}
			}
			if state, ok := allowed[name]; ok {
				require.Equal(t, state, a.ok(change(game)).GetState(), "%s after %q", name, steps)
			} else {
				require.Equal(t, apiv1.Reason_WRONG_STATE, apierr.ReasonOf(errOf(change(game))), "%s after %q", name, steps)
			}
		}
	}
}

func TestEndedGameCanOnlyBeArchived(t *testing.T) {
	a := newApp(t)
	game := a.ok(a.end(a.scheduled(flash(a.fixed(5)))))
	requireSame(t, timestamppb.New(epoch), game.GetEndTime())

	requireReason(t, apiv1.Reason_WRONG_STATE, errOf(a.patch(game, &campaignv1.Game{EndTime: after(9 * day)})))
	requireReason(t, apiv1.Reason_WRONG_STATE, errOf(a.patch(game, &campaignv1.Game{Title: "New", Archived: true})))
	requireReason(t, apiv1.Reason_WRONG_STATE, errOf(a.topUp(game, 1, "late")))
	requireReason(t, apiv1.Reason_WRONG_STATE, errOf(a.block(game, a.players(1)...)))
	require.True(t, a.ok(a.edit(game, func(g *campaignv1.Game) { g.Archived = true })).GetArchived())
	require.False(t, a.ok(a.patch(game, &campaignv1.Game{}, "archived")).GetArchived())
}

func TestOnlyADraftIsDeleted(t *testing.T) {
	a := newApp(t)
	remove := func(game *campaignv1.Game) error {
		return errOf(a.DeleteGame(a.staff, &campaignv1.DeleteGameRequest{Id: game.GetId()}))
	}
	draft := a.ok(a.block(a.ok(a.create(flash(a.fixed(5)))), a.players(1)...))
	require.NoError(t, remove(draft))
	requireReason(t, apiv1.Reason_NOT_FOUND, errOf(a.get(draft)))
	for _, model := range []any{&prizeRow{}, &ruleRow{}, &blacklistRow{}} {
		var left int64
		require.NoError(t, a.db.Model(model).Count(&left).Error)
		require.Zero(t, left, "%T", model)
	}

	game := a.running(flash(a.fixed(5)))
	requireReason(t, apiv1.Reason_WRONG_STATE, remove(game))
	requireReason(t, apiv1.Reason_WRONG_STATE, errOf(a.patch(game, &campaignv1.Game{Archived: true})))
	a.setNow(opening.Add(3 * day))
	require.NoError(t, remove(game))
	require.True(t, a.ok(a.get(game)).GetArchived())
}
