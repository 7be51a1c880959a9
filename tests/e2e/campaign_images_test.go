package e2e

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"image"
	"image/png"
	"net/http"
	"testing"

	"github.com/stretchr/testify/require"

	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
)

func uploadBlankImage(t *testing.T, width, height int) *campaignv1.Image {
	t.Helper()
	var file bytes.Buffer
	require.NoError(t, png.Encode(&file, image.NewGray(image.Rect(0, 0, width, height))))
	return decode[campaignv1.Image](t, post(t, app.Admin, "/v1/images", file.String()+"trailing remark"))
}

func TestImageIsResizedAndServedToAnyoneUnderItsHash(t *testing.T) {
	t.Parallel()
	uploaded := uploadBlankImage(t, 3200, 100)

	served := get(t, app.Public, uploaded.GetUrl())

	require.NoError(t, served.Err())
	require.Equal(t, fmt.Sprintf("/v1/images/%x", sha256.Sum256(served.Body)), uploaded.GetUrl())
	require.Equal(t, "image/png", served.Header.Get("Content-Type"))
	require.Contains(t, served.Header.Get("Cache-Control"), "immutable")
	require.NotContains(t, string(served.Body), "trailing remark")
	require.Equal(t, image.Pt(1600, 50), must(png.Decode(bytes.NewReader(served.Body)))(t).Bounds().Size())
	requireSame(t, uploaded, uploadBlankImage(t, 3200, 100))
}

func TestOnlyUploadedImagesAreTaken(t *testing.T) {
	t.Parallel()
	requireRefused(t, Refusal{http.StatusBadRequest, apiv1.Reason_BAD_FILE}, post(t, app.Admin, "/v1/images", "<svg/>").Err(), "JPEG")
	requireRefused(t, unauthenticated, post(t, app.Public, "/v1/images", "GIF89a").Err())
	requireRefused(t, notFound, get(t, app.Public, "/v1/images/abc").Err())
	for _, url := range []string{"https://example.com/a.png", "/v1/images/abc", uploadBlankImage(t, 1, 1).GetId()} {
		requireRefused(t, invalid, post(t, app.Admin, "/v1/products", `{"name": "Mug", "imageUrl": %q}`, url).Err(), "imageUrl")
	}
}

func TestNewImagesReachARunningGamesPage(t *testing.T) {
	t.Parallel()
	game, url := app.OpenFlash(t, atOnce("mug", 1)), uploadBlankImage(t, 2, 2).GetUrl()

	game.Edit(t, `{"theme": {"color": "#D4380D"}}`)
	game.Edit(t, `{"theme": {"bannerUrl": %q}}`, url)
	require.NoError(t, send(t, app.Admin, http.MethodPatch, productPath(game.Prize(t, "mug").GetProductId()), `{"imageUrl": %q}`, url).Err())

	eventually(t, url, func() string { return game.Read(t, app.Public).GetPrizes()[0].GetImageUrl() })
	requireSame(t, &campaignv1.Theme{Color: "#d4380d", BannerUrl: url}, game.Read(t, app.Public).GetTheme())
}
