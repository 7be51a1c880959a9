package e2e

import (
	"net/url"
	"testing"

	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/proto"

	recordv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/record/v1"
	"github.com/flashdraw/flashdraw/tests/rig"
)

// Settle waits until every win so far is a row, and requires the books to balance.
func (g *Game) Settle(t *testing.T) {
	t.Helper()
	eventually(t, 0, func() int64 {
		balance := must(g.app.Admin.Balance(t.Context(), g.GetId()))(t)
		require.True(t, balance.GetBalanced(), "the books do not balance: %v", balance)
		return balance.GetAwarded() - balance.GetRows()
	})
}

// Stats returns the statistics once they count that many spent draws.
func (g *Game) Stats(t *testing.T, draws int) (stats *recordv1.Stats) {
	t.Helper()
	eventually(t, int64(draws), func() int64 {
		stats = must(g.app.Admin.Stats(t.Context(), g.GetId()))(t)
		return stats.GetDraws()
	})
	return stats
}

// Remaining is what the statistics say is left of a prize, once every win so far is a row.
func (g *Game) Remaining(t *testing.T, prize string) int {
	t.Helper()
	g.Settle(t)
	for _, stats := range must(g.app.Admin.Stats(t.Context(), g.GetId()))(t).GetPrizes() {
		if stats.GetPrizeId() == g.Prize(t, prize).GetId() {
			return int(stats.GetRemaining())
		}
	}
	require.FailNow(t, "the statistics leave a prize out", prize)
	return 0
}

// Hits returns all the game's hits that match a query such as "prizeId=4", once every win so far is a row.
func (g *Game) Hits(t *testing.T, query string) []*recordv1.Hit {
	t.Helper()
	g.Settle(t)
	return list(t, g.app.Admin, g.Path("/hits?pageSize=1000&%s", query), (*recordv1.ListHitsResponse).GetHits)
}

// RequireRows requires the game's rows to be exactly the wins of a rush: each once, with its player and prize.
func (g *Game) RequireRows(t *testing.T, players []Player, answers Answers) {
	t.Helper()
	type win struct{ playerID, prizeID int64 }
	shown := map[string]win{}
	for i, answer := range answers {
		if hit := answer.GetHit(); hit != nil {
			_, twice := shown[hit.GetId()]
			require.False(t, twice, "hit %s was shown twice", hit.GetId())
			shown[hit.GetId()] = win{players[i].ID, hit.GetPrizeId()}
		}
	}
	hits := g.Hits(t, "")
	require.Equal(t, len(shown), g.app.Count(t, "SELECT COUNT(*) FROM card_user_hit WHERE game_id = ?", g.GetId()))
	for _, hit := range hits {
		listed := win{hit.GetPlayerId(), hit.GetPrizeId()}
		require.Equal(t, shown[hit.GetId()], listed, "hit %s", hit.GetId())
		delete(shown, hit.GetId())
	}
	require.Empty(t, shown, "these wins are not listed")
}

// page is a pointer to the generated answer R of a list call.
type page[R any] interface {
	*R
	proto.Message
	GetNextPageToken() string
}

// list follows a list to its last page. The path must have a query.
func list[R, Item any, P page[R]](t *testing.T, caller rig.Client, path string, items func(P) []Item) (all []Item) {
	t.Helper()
	for next := path; ; {
		answer := P(decode[R, P](t, get(t, caller, next)))
		all = append(all, items(answer)...)
		if answer.GetNextPageToken() == "" {
			return all
		}
		next = path + "&pageToken=" + url.QueryEscape(answer.GetNextPageToken())
	}
}

// each returns one field of every item.
func each[Item, Field any](items []Item, field func(Item) Field) (fields []Field) {
	for _, item := range items {
		fields = append(fields, field(item))
	}
	return fields
}
