//go:build stack

package e2e

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	deliveryv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/delivery/v1"
	recordv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/record/v1"
	"github.com/flashdraw/flashdraw/tests/rig"
)

func TestDeliveryKilledOnTheWayGivesTenThousandDifferentCodes(t *testing.T) {
	t.Parallel()
	const winners, wave = 10_000, 2_500
	others := slices.DeleteFunc(slices.Clone(rig.Services), func(service string) bool { return service == rig.Delivery })
	own := OwnDeployment(t, rig.Topology{others, {rig.Delivery}, {rig.Delivery}})
	product, codes := own.couponProduct(t, winners)
	games := []*Game{own.OpenFlash(t, unitsOf(product, winners/2)), own.OpenFlash(t, unitsOf(product, winners/2))}
	crowd := own.Crowd(t, winners)
	given := func() int { return own.Count(t, "SELECT COUNT(*) FROM delivery WHERE code_number IS NOT NULL") }

	var answers Answers
	for i, players := range slices.Collect(slices.Chunk(crowd, wave)) {
		answers = append(answers, games[i%2].Rush(t, players)...)
		if i%2 == 0 {
			// Both instances die as soon as this wave's first codes are out.
			eventually(t, true, func() bool { return given() > i*wave })
			for _, node := range own.Deployment.NodesOf(rig.Delivery) {
				node.Kill()
			}
			t.Logf("killed with %d codes given to %d winners", given(), len(answers))
			for _, node := range own.Deployment.NodesOf(rig.Delivery) {
				require.NoError(t, node.Restart(t.Context()))
			}
		}
	}

	for _, game := range games {
		eventually(t, winners/2, func() int { return game.countHitsIn(t, recordv1.Hit_DELIVERED) })
	}
	require.Equal(t, slices.Sorted(slices.Values(codes)), slices.Sorted(slices.Values(couponsOf(t, crowd, answers))))
	requireSame(t, &deliveryv1.CodePool{ProductId: product, Codes: winners, Given: winners}, own.codePool(t, product))
}
