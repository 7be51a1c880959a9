package campaign

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"strings"
	"time"

	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	"github.com/flashdraw/flashdraw/pkg/database"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	"github.com/flashdraw/flashdraw/services/campaign/picture"
)

// imagePath and an image's id make its url.
const imagePath = "/v1/images/"

type imageRow struct {
	ID          string
	ContentType string
	Content     []byte
	CreateTime  time.Time
}

func (imageRow) TableName() string { return "card_image" }

func saveImage(db *gorm.DB, image picture.Picture, now time.Time) (id string, _ error) {
	hash := sha256.Sum256(image.Content)
	row := imageRow{ID: hex.EncodeToString(hash[:]), ContentType: image.ContentType, Content: image.Content, CreateTime: now}
	if err := db.Clauses(database.SkipDuplicates).Create(&row).Error; err != nil {
		return "", fmt.Errorf("save the image: %w", err)
	}
	return row.ID, nil
}

// checkImage admits only uploaded images, so that no page makes a request to an outside host.
func checkImage(tx *gorm.DB, field, url string) error {
	if url == "" {
		return nil
	}
	var found []string
	if err := tx.Model(&imageRow{}).Where("id = ?", strings.TrimPrefix(url, imagePath)).Pluck("id", &found).Error; err != nil {
		return fmt.Errorf("find the image: %w", err)
	}
	if len(found) == 0 || url != imagePath+found[0] {
		return apierr.Invalid(field, "must be the url that POST /v1/images gave for an upload")
	}
	return nil
}

func checkBanner(tx *gorm.DB, game *campaignv1.Game) error {
	return checkImage(tx, "theme.bannerUrl", game.GetTheme().GetBannerUrl())
}
