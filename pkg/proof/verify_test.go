package proof

import (
	"bytes"
	"encoding/hex"
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/proto"

	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	rafflev1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/raffle/v1"
)

// party returns the proof of a game with a group's prize, a replacement, a void and a manual round.
func party() *rafflev1.Proof {
	p := &rafflev1.Proof{Kind: campaignv1.Game_LIVE, Commitment: Commitment(campaignv1.Game_LIVE, exampleSeed()), LogHash: EmptyLog}
	var ledger Ledger
	take := func(step *rafflev1.Step) {
		ledger.Apply(step)
		p.Steps, p.LogHash = append(p.Steps, step), Extend(p.GetLogHash(), step)
	}
	draw := func(pick *rafflev1.Pick, count int) []int32 {
		pool := ledger.Pool(p.GetLogHash(), pick)
		pick.PoolHash, pick.PoolSize, pick.Winners = pool.Hash, int32(len(pool.Numbers)), pool.Numbers[:count]
		if seed := PickSeed(exampleSeed(), ledger.Picks()+1); !pick.GetManual() {
			pick.Seed, pick.Winners = hex.EncodeToString(seed), pool.Pick(seed, pick.GetAudienceNumber(), count)
		}
		take(&rafflev1.Step{Event: &rafflev1.Step_Pick{Pick: pick}})
		return slices.Clone(pick.GetWinners())
	}
	roster := new(rafflev1.RosterChange)
	for n := range int32(40) {
		roster.Entrants = append(roster.Entrants, &rafflev1.Place{Number: n + 1, Mark: Mark(fmt.Sprint(n + 1)), Group: int64(n%2 + 1), Tickets: 1})
	}
	take(&rafflev1.Step{Event: &rafflev1.Step_Roster{Roster: roster}})
	winners := draw(&rafflev1.Pick{Round: 1, PrizeId: 4, Groups: []int64{1}, AudienceNumber: "2718"}, 5)
	draw(&rafflev1.Pick{Round: 1, PrizeId: 4, Groups: []int64{1}, Replaces: winners[:2]}, 2)
	draw(&rafflev1.Pick{Round: 2, PrizeId: 5}, 3)
	take(&rafflev1.Step{Event: &rafflev1.Step_VoidRound{VoidRound: 2}})
	draw(&rafflev1.Pick{Round: 3, PrizeId: 5, Manual: true}, 3)
	return p
}

// rewritten returns a changed proof whose logHash has been made to fit.
func rewritten(t *testing.T, honest *rafflev1.Proof, change func(*rafflev1.Proof)) *rafflev1.Proof {
	t.Helper()
	head := proto.CloneOf(honest)
	change(head)
	steps := head.GetSteps()
	head.Steps, head.LogHash = nil, ""
	var file bytes.Buffer
	require.NoError(t, Write(&file, head, func(yield func(*rafflev1.Step, error) bool) {
		for _, step := range steps {
			if !yield(step, nil) {
				return
			}
		}
	}))
	p, err := Parse(file.Bytes())
	require.NoError(t, err)
	return p
}

type alteration struct {
	change func(*rafflev1.Proof)
	cause  string
}

func requireRejected(t *testing.T, honest *rafflev1.Proof, alterations map[string]alteration) {
	t.Helper()
	for name, a := range alterations {
		_, err := Verify(rewritten(t, honest, a.change))
		require.ErrorContains(t, err, a.cause, name)
	}
}

func TestTrueLiveProofHolds(t *testing.T) {
	p := rewritten(t, party(), func(*rafflev1.Proof) {})

	report, err := Verify(p)

	require.NoError(t, err)
	require.Equal(t, Report{Rounds: 3, ManualRounds: 1, VoidedRounds: 1, Replacements: 1}, report)
	sizes := []int32{p.Steps[1].GetPick().PoolSize, p.Steps[2].GetPick().PoolSize, p.Steps[3].GetPick().PoolSize, p.Steps[5].GetPick().PoolSize}
	require.Equal(t, []int32{20, 15, 33, 33}, sizes)
}

func TestChangedLiveProofIsRejected(t *testing.T) {
	type P = *rafflev1.Proof
	pick := func(p P, step int) *rafflev1.Pick { return p.Steps[step].GetPick() }
	place := func(p P) *rafflev1.Place { return p.Steps[0].GetRoster().Entrants[1] }
	requireRejected(t, party(), map[string]alteration{
		"commitment":        {func(p P) { p.Commitment = EmptyLog }, "chain"},
		"seed":              {func(p P) { pick(p, 1).Seed = pick(p, 2).Seed }, "chain"},
		"mark":              {func(p P) { place(p).Mark = Mark("other") }, "pool"},
		"tickets":           {func(p P) { place(p).Tickets++ }, "pool"},
		"negative tickets":  {func(p P) { place(p).Tickets = -1 }, "tickets"},
		"entrant's number":  {func(p P) { place(p).Number = 9 }, "numbered"},
		"groups":            {func(p P) { pick(p, 1).Groups = nil }, "pool"},
		"audience's number": {func(p P) { pick(p, 1).AudienceNumber = "2719" }, "winners are not those"},
		"winners' order":    {func(p P) { slices.Reverse(pick(p, 1).Winners) }, "winners are not those"},
		"winner":            {func(p P) { pick(p, 1).Winners[0] = 2 }, "from the pool"},
		"manual winner":     {func(p P) { pick(p, 5).Winners[0] = pick(p, 2).Winners[0] }, "from the pool"},
		"drawn as manual":   {func(p P) { pick(p, 1).Manual = true }, "a manual round has no seed"},
		"replaced":          {func(p P) { pick(p, 2).Replaces[0] = 2 }, "not its winners"},
		"dropped round":     {func(p P) { p.Steps = slices.Delete(p.Steps, 3, 5) }, "round 2 is due"},
		"void":              {func(p P) { p.Steps[4].Event = &rafflev1.Step_VoidRound{VoidRound: 9} }, "no round 9"},
	})
}

func TestChangeAfterTheLastRoundBreaksTheLogHash(t *testing.T) {
	p := party()
	slices.Reverse(p.Steps[5].GetPick().Winners)

	_, err := Verify(p)

	require.ErrorContains(t, err, "logHash")
}

func TestChangedFlashProofIsRejected(t *testing.T) {
	type P = *rafflev1.Proof
	_, _, flash := manual(t)
	hits := func(p P) *rafflev1.FlashHits { return p.Steps[1].GetFlash() }
	requireRejected(t, flash, map[string]alteration{
		"no seed":        {func(p P) { p.Seed = "" }, ErrNotRevealed.Error()},
		"seed":           {func(p P) { p.Seed = EmptyLog }, "commitment"},
		"winning moment": {func(p P) { hits(p).Hits[0].Token-- }, "winning moment"},
		"window":         {func(p P) { p.Steps[0].GetAllotment().EndTime.Seconds++ }, "winning moment"},
		"early win":      {func(p P) { hits(p).Hits[0].WinTime.Seconds-- }, "before it fell due"},
		"unit":           {func(p P) { hits(p).Hits[0].Unit = 4 }, "no such unit"},
		"second win":     {func(p P) { hits(p).Hits = slices.Repeat(hits(p).Hits, 2) }, "twice"},
		"huge amount":    {func(p P) { p.Steps[0].GetAllotment().Amount = 2e9 }, "no game has more"},
		"far list":       {func(p P) { p.Steps[0].GetAllotment().List = 2e9 }, "not a possible step"},
	})
}
