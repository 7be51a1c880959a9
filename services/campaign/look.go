package campaign

import (
	"regexp"
	"strings"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
)

var colorPattern = regexp.MustCompile(`^#[0-9a-f]{6}$`)

// normalizeLook tidies the title and the theme.
func normalizeLook(game *campaignv1.Game) {
	game.Title = strings.TrimSpace(game.GetTitle())
	color := strings.ToLower(strings.TrimSpace(game.GetTheme().GetColor()))
	game.Theme = themeOf(color, game.GetTheme().GetBannerUrl())
}

// checkLook holds the colour to one form, because pages put it into their style.
func checkLook(mistakes *apierr.Fields, game *campaignv1.Game) {
	if game.GetTitle() == "" {
		mistakes.Add("title", "is required")
	}
	if color := game.GetTheme().GetColor(); color != "" && !colorPattern.MatchString(color) {
		mistakes.Add("theme.color", `must be # and six hexadecimal digits, such as "#d4380d"`)
	}
}

// themeOf returns nil for a theme with nothing in it.
func themeOf(color, bannerURL string) *campaignv1.Theme {
	if color == "" && bannerURL == "" {
		return nil
	}
	return &campaignv1.Theme{Color: color, BannerUrl: bannerURL}
}
