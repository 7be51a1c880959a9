package e2e

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
	rafflev1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/raffle/v1"
)

// alterProof changes the last digit of the first value that follows a key.
func alterProof(t *testing.T, text, key string) string {
	t.Helper()
	value := regexp.MustCompile(`"` + key + `":\s*["[]?[0-9a-f]+`).FindStringIndex(text)
	require.NotNil(t, value, key)
	digit := "1"
	if text[value[1]-1] == '1' {
		digit = "2"
	}
	return text[:value[1]-1] + digit + text[value[1]:]
}

func requireAlterationsFail(t *testing.T, text string, keys ...string) {
	t.Helper()
	for _, key := range keys {
		output, err := verifyProof(t, alterProof(t, text, key))
		require.Error(t, err, key)
		require.Contains(t, output, "does not hold", key)
	}
}

func TestRaffleProofHoldsUntilItIsChanged(t *testing.T) {
	t.Parallel()
	r := app.OpenRaffle(t, staffList(9), onStage("mug", 3))
	require.NotContains(t, proofOf(t, r.Game), `"seed"`)
	winner := r.Round(t, "mug", 2).GetWinners()[0]
	text := proofOf(t, r.Game)

	found := decode[rafflev1.FindReceiptsResponse](t,
		post(t, app.Public, r.Path("/receipts:find"), `{"key": %q, "name": %q}`, r.Links(t, `{}`).GetKey(), strings.ToLower(winner.GetName())))
	output := must(verifyProof(t, text, "--commitment", r.GetCommitment(), "--receipt", found.GetReceipts()[0].GetReceipt()))(t)

	require.Contains(t, output, r.Stage(t).GetLogHash())
	require.Contains(t, output, fmt.Sprintf("You are entrant %d.", winner.GetNumber()))
	require.Contains(t, output, "Rounds that you won: [1]")
	requireAlterationsFail(t, text, "seed", "mark", "winners")
	_, err := verifyProof(t, text, "--commitment", strings.Repeat("0", 64))
	require.Error(t, err)
}

func TestRaffleProofOfAFlashGameIsRevealedAtItsEnd(t *testing.T) {
	t.Parallel()
	game := app.OpenFlash(t, atOnce("mug", 2), notYetDue("car", 3), unlimited())
	game.AddStock(t, "mug", 1, "more")
	game.Expect(t, "mei", won, won, won)
	eventually(t, 3, func() int { return len(game.Hits(t, "")) })

	early := proofOf(t, game)
	require.NotRegexp(t, `"seed"|"token"`, early)
	output, err := verifyProof(t, early)
	require.Error(t, err)
	require.Contains(t, output, "not revealed yet")

	game.Do(t, "end")
	text := proofOf(t, game)
	require.Contains(t, must(verifyProof(t, text, "--commitment", game.GetCommitment()))(t), "Prize units: 6, of which won: 3")
	requireAlterationsFail(t, text, "seed", "token", "unit")
}

func TestRaffleProofEndsAFlashGameWhoseTimeIsUp(t *testing.T) {
	t.Parallel()
	game := app.OpenFlash(t, atOnce("mug", 1), between(0, lead))
	waitUntil(game.GetEndTime().AsTime())

	require.Contains(t, must(verifyProof(t, proofOf(t, game)))(t), "of which won: 0")

	game.Expect(t, "mei", drawv1.Outcome_ENDED)
}
