package proof

import (
	"errors"
	"fmt"
	"slices"

	rafflev1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/raffle/v1"
)

// liveCheck follows a live game's log, and checks each step before it takes it.
type liveCheck struct {
	ledger  Ledger
	logHash string
	// promised is what the next seed must hash to: the last seed, or at first the commitment.
	promised string
	report   Report
}

func verifyLive(p *rafflev1.Proof) (Report, error) {
	if p.GetSeed() != "" {
		return Report{}, errors.New("a live game has a seed for each pick, and none of its own")
	}
	c := liveCheck{logHash: EmptyLog, promised: p.GetCommitment()}
	for i, step := range p.GetSteps() {
		if err := c.check(step); err != nil {
			return c.report, fmt.Errorf("step %d: %w", i+1, err)
		}
		c.ledger.Apply(step)
		c.logHash = Extend(c.logHash, step)
	}
	return c.report, nil
}

func (c *liveCheck) check(step *rafflev1.Step) error {
	switch event := step.GetEvent().(type) {
	case *rafflev1.Step_Roster:
		return c.checkRoster(event.Roster.GetEntrants())
	case *rafflev1.Step_Pick:
		if err := c.checkPick(event.Pick); err != nil {
			return fmt.Errorf("round %d: %w", event.Pick.GetRound(), err)
		}
	case *rafflev1.Step_VoidRound:
		if len(c.ledger.winnersOf(event.VoidRound)) == 0 {
			return fmt.Errorf("there is no round %d to void", event.VoidRound)
		}
		c.report.VoidedRounds++
	default:
		return errors.New("it is not a step of a live game")
	}
	return nil
}

func (c *liveCheck) checkRoster(places []*rafflev1.Place) error {
	last := c.ledger.lastNumber()
	for _, place := range places {
		switch number := place.GetNumber(); {
		case !isHex(place.GetMark(), markDigits), place.GetTickets() < 0:
			return fmt.Errorf("entrant %d has a bad mark or number of tickets", number)
		case number > last:
			last = number
		case c.ledger.find(number) == nil:
			return fmt.Errorf("entrant %d is new, but is numbered below an earlier one", number)
		}
	}
	return nil
}

func (c *liveCheck) checkPick(pick *rafflev1.Pick) error {
	if err := c.checkRound(pick); err != nil {
		return err
	}
	pool, winners := c.ledger.Pool(c.logHash, pick), pick.GetWinners()
	switch {
	case pool.Hash != pick.GetPoolHash(), len(pool.Numbers) != int(pick.GetPoolSize()):
		return errors.New("the pool is not the one that was sealed: an entrant, the prize's terms or an earlier step was changed")
	case len(winners) == 0, !isSubset(winners, pool.Has):
		return errors.New("the winners are not different people from the pool")
	case pick.GetManual() && pick.GetSeed()+pick.GetAudienceNumber() != "":
		return errors.New("a manual round has no seed and no audience's number")
	case pick.GetManual():
		c.report.ManualRounds++
		return nil
	}
	seed, promised := open(pick.GetSeed(), c.promised)
	if !promised {
		return errors.New("the seed is not the next in the chain that the commitment starts")
	}
	c.promised = pick.GetSeed()
	if !slices.Equal(winners, pool.Pick(seed, pick.GetAudienceNumber(), len(winners))) {
		return errors.New("the winners are not those that the seed and the audience's number pick")
	}
	return nil
}

// checkRound holds a pick to being the next round, or a replacement in an earlier one.
func (c *liveCheck) checkRound(pick *rafflev1.Pick) error {
	if len(pick.GetReplaces()) == 0 {
		c.report.Rounds++
		if int(pick.GetRound()) != c.report.Rounds {
			return fmt.Errorf("round %d is due here", c.report.Rounds)
		}
		return nil
	}
	c.report.Replacements++
	holders := setOf(c.ledger.winnersOf(pick.GetRound()))
	switch {
	case !isSubset(pick.GetReplaces(), func(number int32) bool { return holders[number] }):
		return errors.New("those who are replaced are not its winners")
	case pick.GetManual(), len(pick.GetReplaces()) != len(pick.GetWinners()), pick.GetPrizeId() != c.ledger.rounds[pick.GetRound()-1].prizeID:
		return errors.New("a replacement must draw one winner of the same prize for each who is absent")
	}
	return nil
}

// isSubset reports whether numbers are all different, and all members.
func isSubset(numbers []int32, isMember func(int32) bool) bool {
	return len(setOf(numbers)) == len(numbers) && !slices.ContainsFunc(numbers, func(n int32) bool { return !isMember(n) })
}
