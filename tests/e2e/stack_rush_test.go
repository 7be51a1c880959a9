//go:build stack

package e2e

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/flashdraw/flashdraw/tests/rig"
)

func TestRushThroughTwoGatewaysAndTwoDrawsGivesExactlyTheStock(t *testing.T) {
	own := OwnDeployment(t, rig.Split(2, 2))
	game := own.OpenFlash(t, atOnce("mug", 4000), atOnce("pen", 1000), rules(&Rule{MaxDraws: limit(3), MaxWins: limit(1)}))
	// Each player draws through both gateways at the same moment.
	var players []Player
	for _, player := range own.Crowd(t, 20_000) {
		for _, gateway := range own.Deployment.NodesOf(rig.Gateway) {
			player.BaseURL = gateway.URL()
			players = append(players, player)
		}
	}

	answers := game.Rush(t, players)

	require.Equal(t, Tally{won: 5000, winLimitReached: 5000, soldOut: 30_000}, answers.Tally())
	game.RequireRows(t, players, answers)
	require.Equal(t, 5000, own.Count(t, "SELECT COUNT(DISTINCT user_id) FROM card_user_hit WHERE game_id = ?", game.GetId()))
}

func TestServicesInProcessesOfTheirOwnPlayAGame(t *testing.T) {
	t.Parallel()
	own := OwnDeployment(t, rig.ProcessPerService())
	game := own.OpenFlash(t, atOnce("mug", 5), unlimited())
	players := slices.Repeat(own.Crowd(t, 5), 2)

	answers := game.Rush(t, players)

	require.Equal(t, Tally{won: 5, soldOut: 5}, answers.Tally())
	game.RequireRows(t, players, answers)
}
