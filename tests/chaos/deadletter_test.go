//go:build chaos

package chaos

import (
	"fmt"
	"net/http"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/types/known/emptypb"

	recordv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/record/v1"
	"github.com/flashdraw/flashdraw/tests/rig"
)

// garbageOnTheTopic puts bytes that are no entry in the game's partition. Neither record nor a rebuild may stick at them.
func garbageOnTheTopic(tr *trial) {
	tr.open(rig.DrawNodes(2))
	garbage := []byte("\xff\xff not an entry")

	tr.produce(garbage)
	letter := tr.awaitLetter(recordv1.DeadLetter_STATE_UNSPECIFIED)
	require.Equal(tr, garbage, letter.GetPayload())
	tr.rebuilds(func() { tr.do(tr.redis, "FLUSHALL") })

	// Replays hurry the letter through its own redeliveries, the last of which would be a minute away.
	tr.eventually("the letter is parked", func(c *assert.CollectT) {
		if !assert.NotEmpty(c, tr.letters(c, recordv1.DeadLetter_PARKED)) {
			tr.letterAction(c, letter, "replay")
		}
	})
	parked := tr.awaitLetter(recordv1.DeadLetter_PARKED)
	tr.letterAction(tr, letter, "replay")
	require.Greater(tr, tr.awaitLetter(recordv1.DeadLetter_PARKED).GetRedeliveries(), parked.GetRedeliveries(), "the replay did nothing")
	tr.letterAction(tr, letter, "dismiss")
	tr.awaitLetter(recordv1.DeadLetter_DISMISSED)
	require.Empty(tr, tr.letters(tr, recordv1.DeadLetter_STATE_UNSPECIFIED), "a dismissed letter still waits for staff")
}

// rowRefused has MySQL refuse one win. Its unit must stay taken through a rebuild, and become a row once staff replay it.
func rowRefused(tr *trial) {
	tr.lay(rig.DrawNodes(2))
	refusedUnit := 5 + tr.random.IntN(10)
	tr.exec(fmt.Sprintf(`CREATE TRIGGER refuse BEFORE INSERT ON card_user_hit FOR EACH ROW
		IF NEW.tier = 1 AND NEW.unit = %d THEN SIGNAL SQLSTATE '45000' SET MESSAGE_TEXT = 'refused by a trigger'; END IF`, refusedUnit))
	tr.start()
	tr.play()

	letter := tr.awaitLetter(recordv1.DeadLetter_STATE_UNSPECIFIED)
	require.Equal(tr, tr.game.GetId(), letter.GetGameId())
	require.Contains(tr, letter.GetCause(), "refused by a trigger")
	tr.rebuilds(func() { tr.do(tr.redis, "FLUSHALL") })
	balance, err := tr.admin.Balance(tr.ctx, tr.game.GetId())
	require.NoError(tr, err)
	require.True(tr, balance.GetBalanced() && balance.GetParked() > 0, "the parked win is not in the books: %v", balance)

	tr.exec("DROP TRIGGER refuse")
	tr.letterAction(tr, letter, "replay")
	tr.awaitLetter(recordv1.DeadLetter_RESOLVED)
}

func (tr *trial) exec(statement string) {
	_, err := tr.app.DB.ExecContext(tr.ctx, statement)
	require.NoError(tr, err)
}

// awaitLetter waits until the deployment's one dead letter is in a state. Unspecified stands for any that is still open.
func (tr *trial) awaitLetter(state recordv1.DeadLetter_State) (letter *recordv1.DeadLetter) {
	tr.eventually("a letter is listed as "+state.String(), func(c *assert.CollectT) {
		letters := tr.letters(c, state)
		require.Len(c, letters, 1)
		letter = letters[0]
	})
	return letter
}

func (tr *trial) letters(t require.TestingT, state recordv1.DeadLetter_State) []*recordv1.DeadLetter {
	list, err := rig.Get[recordv1.ListDeadLettersResponse](tr.ctx, tr.admin, "/v1/deadLetters?state=%s", state)
	require.NoError(t, err)
	return list.GetDeadLetters()
}

func (tr *trial) letterAction(t require.TestingT, letter *recordv1.DeadLetter, verb string) {
	_, err := rig.Call[recordv1.DeadLetter](tr.ctx, tr.admin, http.MethodPost, fmt.Sprintf("/v1/deadLetters/%d:%s", letter.GetId(), verb), &emptypb.Empty{})
	require.NoError(t, err)
}
