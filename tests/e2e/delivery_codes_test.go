package e2e

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	deliveryv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/delivery/v1"
	recordv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/record/v1"
)

func TestDeliveryGivesEachWinnerACodeOfTheirOwn(t *testing.T) {
	t.Parallel()
	const winners = 60
	product, codes := app.couponProduct(t, winners)
	// The games are on different partitions, so their hits reach the pool at the same time.
	games := []*Game{app.OpenFlash(t, unitsOf(product, winners/2)), app.OpenFlash(t, unitsOf(product, winners/2))}
	crowd := app.Crowd(t, winners/2)
	answers := []Answers{games[0].Rush(t, crowd), games[1].Rush(t, crowd)}

	var shown []string
	for i, game := range games {
		eventually(t, winners/2, func() int { return game.countHitsIn(t, recordv1.Hit_DELIVERED) })
		shown = append(shown, couponsOf(t, crowd, answers[i])...)
	}
	require.ElementsMatch(t, codes, shown)
	requireSame(t, &deliveryv1.CodePool{ProductId: product, Codes: winners, Given: winners}, app.codePool(t, product))
	for _, path := range []string{fmt.Sprintf("/v1/deliveries?productId=%d", product), "/v1/deliveries/" + hitID(answers[0][0]), games[0].Path("/hits")} {
		toStaff := get(t, app.Admin, path)
		require.NoError(t, toStaff.Err())
		require.NotContains(t, string(toStaff.Body), "CPN-")
	}
	require.Zero(t, app.Count(t, "SELECT COUNT(*) FROM coupon_code WHERE INSTR(code_sealed, 'CPN-') > 0"))
}

func TestDeliveryCodeImportAddsEachCodeOnceOrNone(t *testing.T) {
	t.Parallel()
	product := app.productOfKind(t, "CODE")
	counts := func(file string) *deliveryv1.ImportCodesResponse {
		return decode[deliveryv1.ImportCodesResponse](t, app.importCodes(t, product, file))
	}

	requireSame(t, &deliveryv1.ImportCodesResponse{Added: 3, Repeated: 1}, counts("ab1\r\nAB1\r\n\r\n00123\r\n ab1 \r\n"))
	requireSame(t, &deliveryv1.ImportCodesResponse{Added: 1, Repeated: 1}, counts("\uFEFF面值;兑换码\n10;00123\n10;123\n"))
	requireRefused(t, refusedFile, app.importCodes(t, product, "code\nnw2\n1.38E+15\n").Err(), "row 3")
	preview := post(t, app.Admin, fmt.Sprintf("/v1/products/%d/codes:import?preview=true", product), "nw2\nab1\n")
	requireSame(t, &deliveryv1.ImportCodesResponse{Added: 1, Repeated: 1}, decode[deliveryv1.ImportCodesResponse](t, preview))

	require.EqualValues(t, 4, app.codePool(t, product).GetCodes())
	requireRefused(t, wrongState, app.importCodes(t, app.productOfKind(t, "GOODS"), "ab1").Err(), "CODE")
}
