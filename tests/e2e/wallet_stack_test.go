//go:build stack

package e2e

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/flashdraw/flashdraw/tests/rig"
)

func TestSeveralWalletsKeepOneLedger(t *testing.T) {
	t.Parallel()
	rest := slices.DeleteFunc(slices.Clone(rig.Services), func(service string) bool { return service == rig.Wallet })
	own := OwnDeployment(t, rig.Topology{rest, {rig.Wallet}, {rig.Wallet}, {rig.Wallet}})
	requireNotOversold(t, own)

	game, crowd := own.OpenWheel(t, selling(1), weighing("mug", 1)), own.Crowd(t, 60)
	staff := slices.Repeat([]Player{{Client: own.Admin}}, len(crowd))
	reasons := postAtOnce(t, staff, game.Path("/chances:grant"), func(i int) string {
		return fmt.Sprintf(`{"playerId": "%d", "count": 1, "requestId": "%d"}`, crowd[i].ID, i/3)
	})

	require.Equal(t, map[string]int{"": 20, "REQUEST_ID_REUSED": 40}, reasons, "three players contend for each id")
	require.Equal(t, Tally{won: 20, outOfDraws: 40}, game.Rush(t, crowd).Tally())
}
