package e2e

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	recordv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/record/v1"
)

func TestLiveUnitIsNeverBothSpentAndFreed(t *testing.T) {
	t.Parallel()
	const rounds = 24
	r := app.OpenRaffle(t, staffList(rounds), onStage("mug", rounds))
	type call struct{ path, body string }
	var races [][2]call
	for i := range rounds {
		round := r.Round(t, "mug", 1)
		hit := "/v1/hits/" + round.GetWinners()[0].GetHitId()
		spend := []call{{hit + ":handOver", `{}`}, {hit + ":forfeit", `{"reason": "left early"}`}}[i%2]
		races = append(races, [2]call{spend, {r.Path("/rounds/%d:void", round.GetId()), fmt.Sprintf(`{"reason": "redraw", "requestId": "void-%d"}`, i)}})
	}
	eventually(t, rounds, func() int { return len(r.deliveries(t, "")) })

	freed := 0
	for i, race := range races {
		var statuses [2]int
		var both errgroup.Group
		both.SetLimit([]int{2, 2, 1}[i%3]) // Every third pair takes turns, which is still sooner than Kafka.
		for _, side := range [][]int{{0, 1}, {1, 0}}[i/2%2] {
			both.Go(func() error {
				answer, err := app.Admin.Do(t.Context(), http.MethodPost, race[side].path, []byte(race[side].body))
				if err == nil {
					statuses[side] = answer.Status
				}
				return err
			})
		}
		require.NoError(t, both.Wait())
		require.ElementsMatch(t, []int{http.StatusOK, http.StatusBadRequest}, statuses, race)
		if statuses[1] == http.StatusOK {
			freed++
		}
	}

	eventually(t, [2]int{freed, rounds - freed}, func() [2]int {
		return [2]int{r.countHitsIn(t, recordv1.Hit_VOIDED), r.countHitsIn(t, recordv1.Hit_DELIVERED) + r.countHitsIn(t, recordv1.Hit_FORFEITED)}
	})
}
