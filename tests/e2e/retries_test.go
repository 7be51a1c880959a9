package e2e

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
	"github.com/flashdraw/flashdraw/tests/rig"
)

func TestRetriedDrawTakesStockOnce(t *testing.T) {
	t.Parallel()
	game := app.OpenFlash(t, atOnce("mug", 5), unlimited())

	first := game.Draw(t, "mei", "request-1")
	retry := game.Draw(t, "mei", "request-1")

	require.Equal(t, won, first.GetOutcome())
	requireSame(t, first, retry)
	require.Equal(t, 4, game.Remaining(t, "mug"))
}

func TestRetriesInFlightTogetherShareOneWin(t *testing.T) {
	t.Parallel()
	game := app.OpenFlash(t, atOnce("mug", 5), unlimited())

	answers := must(game.rush(t.Context(), slices.Repeat(app.Crowd(t, 1), 50), func(int) string { return "request-1" }))(t)

	for _, answer := range answers {
		requireSame(t, answers[0], answer)
	}
	require.Equal(t, 4, game.Remaining(t, "mug"))
}

func TestLastSixteenDrawsKeepTheirAnswers(t *testing.T) {
	t.Parallel()
	game := app.OpenFlash(t, atOnce("mug", 10), notYetDue("bike", 1), rules(&Rule{MaxDraws: limit(100), MaxWins: limit(100)}))
	var first Answers
	for i := range 20 {
		first = append(first, game.Draw(t, "mei", fmt.Sprint(i)))
	}
	require.Equal(t, Tally{won: 10, lost: 10}, first.Tally())

	for i := 4; i < 20; i++ {
		requireSame(t, first[i], game.Draw(t, "mei", fmt.Sprint(i)))
	}

	require.EqualValues(t, 20, game.Me(t, "mei").GetDraws())
}

func TestRetryIsAnsweredBeforeAnyOtherCheck(t *testing.T) {
	t.Parallel()
	game := app.OpenFlash(t, atOnce("mug", 1), cooldown(3600), rules(&Rule{Level: 1, MaxDraws: limit(1)}))
	game.SignIn(t, "mei", &Profile{Level: limit(1)})
	first := game.Draw(t, "mei", "request-1")
	require.Equal(t, won, first.GetOutcome())
	retry := func() { requireSame(t, first, game.Draw(t, "mei", "request-1")) }

	retry()
	game.SignIn(t, "mei", &Profile{Level: limit(0)})
	retry()
	game.Do(t, "pause")
	retry()
	game.Do(t, "end")
	retry()
}

func TestRefusalsDoNotPushOutRememberedAnswers(t *testing.T) {
	t.Parallel()
	game := app.OpenFlash(t, atOnce("mug", 5))
	first := game.Draw(t, "mei", "request-1")

	game.Expect(t, "mei", slices.Repeat([]drawv1.Outcome{winLimitReached}, 20)...)

	requireSame(t, first, game.Draw(t, "mei", "request-1"))
}

func TestRefusedDrawMayBeSentAgain(t *testing.T) {
	t.Parallel()
	game := app.OpenFlash(t, atOnce("mug", 5))
	game.Do(t, "pause")
	require.Equal(t, paused, game.Draw(t, "mei", "request-1").GetOutcome())

	game.Do(t, "resume")

	require.Equal(t, won, game.Draw(t, "mei", "request-1").GetOutcome())
}

func TestDifferentDrawsAreNeverTakenForRetries(t *testing.T) {
	t.Parallel()
	game := app.OpenFlash(t, atOnce("mug", 10), unlimited())

	for _, requestID := range []string{"", "", "a", "A", "a ", `"李雷"\`, strings.Repeat("x", 64)} {
		game.Draw(t, "mei", requestID)
	}
	game.Draw(t, "lei", "a")

	require.Equal(t, 2, game.Remaining(t, "mug"))
}

func TestRequestIDIsTheSameHoweverItsJSONIsSpelt(t *testing.T) {
	t.Parallel()
	game := app.OpenFlash(t, atOnce("mug", 5), unlimited())
	first := game.Draw(t, "mei", "é/1")

	for _, body := range []string{`{"requestId":"\u00e9\/1"}`, "\n{ \"requestId\" :\t\"é/1\" }\n", `{"request_id":"é/1"}`} {
		requireSame(t, first, decode[drawv1.DrawResponse](t, post(t, game.Player(t, "mei").Client, game.Path("/draws"), body)))
	}
}

func TestIdempotencyKeyStandsInForTheRequestID(t *testing.T) {
	t.Parallel()
	game := app.OpenFlash(t, atOnce("mug", 5), unlimited())
	first := game.Draw(t, "mei", "request-1")

	request := must(http.NewRequestWithContext(t.Context(), http.MethodPost, app.URL()+game.Path("/draws"), strings.NewReader(`{}`)))(t)
	request.Header.Set("Authorization", "Bearer "+game.Player(t, "mei").Credential)
	request.Header.Set("Idempotency-Key", "request-1")
	response, err := http.DefaultClient.Do(request) //nolint:bodyclose // ReadResponse closes it.
	require.NoError(t, err)

	requireSame(t, first, decode[drawv1.DrawResponse](t, must(rig.ReadResponse(response))(t)))
}
