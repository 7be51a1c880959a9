package campaign

import (
	"fmt"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"
	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	"github.com/flashdraw/flashdraw/pkg/database"
	"github.com/flashdraw/flashdraw/pkg/lists"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
)

type productRow struct {
	ID          int64
	Name        string
	Description string
	Kind        string
	PriceCents  *int64
	MinPoints   int32
	MaxPoints   int32
	Code        string
	ImageURL    string
	Archived    bool
	CreateTime  time.Time
}

func (productRow) TableName() string { return "card_product" }

func productRowOf(product *campaignv1.Product, priceCents *int64) productRow {
	return productRow{
		ID:          product.GetId(),
		Name:        product.GetName(),
		Description: product.GetDescription(),
		Kind:        product.GetKind().String(),
		PriceCents:  priceCents,
		MinPoints:   product.GetMinPoints(),
		MaxPoints:   product.GetMaxPoints(),
		Code:        product.GetCode(),
		ImageURL:    product.GetImageUrl(),
		Archived:    product.GetArchived(),
		CreateTime:  product.GetCreateTime().AsTime(),
	}
}

func (r productRow) product() *campaignv1.Product {
	return &campaignv1.Product{
		Id:          r.ID,
		Name:        r.Name,
		Description: r.Description,
		Kind:        productKindOf(r.Kind),
		Price:       formatPrice(r.PriceCents),
		MinPoints:   r.MinPoints,
		MaxPoints:   r.MaxPoints,
		Code:        r.Code,
		ImageUrl:    r.ImageURL,
		Archived:    r.Archived,
		CreateTime:  timestamppb.New(r.CreateTime),
	}
}

func productKindOf(name string) campaignv1.Product_Kind {
	return campaignv1.Product_Kind(campaignv1.Product_Kind_value[name])
}

// catalogue holds products by id.
type catalogue map[int64]productRow

// lockProducts reads the products that the prizes name. Until the prizes are saved,
// nobody can delete one, change its kind, or promise its codes to another game.
func lockProducts(tx *gorm.DB, prizes []*campaignv1.Prize) (catalogue, error) {
	return readProducts(tx.Clauses(database.ForUpdate).Where("id IN ?", lists.Map(prizes, (*campaignv1.Prize).GetProductId)))
}

// readProducts reads by rising id, so that those who lock several never wait for each other in a circle.
func readProducts(query *gorm.DB) (catalogue, error) {
	var rows []productRow
	if err := query.Order("id").Find(&rows).Error; err != nil {
		return nil, fmt.Errorf("read the products: %w", err)
	}
	products := make(catalogue, len(rows))
	for _, row := range rows {
		products[row.ID] = row
	}
	return products, nil
}

// updateProduct keeps the kind of a product that a published game offers, since the kind decides how its hits are delivered.
func updateProduct(tx *gorm.DB, was, revised productRow) error {
	if err := checkImage(tx, "imageUrl", revised.ImageURL); err != nil {
		return err
	}
	if revised.Kind != was.Kind {
		games, err := gamesOffering(publishedGames(tx), was.ID)
		if err != nil {
			return err
		}
		if len(games) > 0 {
			return apierr.Invalid("kind", "cannot change, since game %d was published with this product; create another product", games[0])
		}
	}
	return tx.Select("*").Updates(&revised).Error
}

// gamesOffering returns the ids of the query's games that have a product among their prizes.
func gamesOffering(query *gorm.DB, productID int64) (ids []int64, _ error) {
	query = query.Model(&gameRow{}).Where("id IN (SELECT game_id FROM card_game_product WHERE product_id = ?)", productID)
	if err := query.Order("id").Pluck("id", &ids).Error; err != nil {
		return nil, fmt.Errorf("find the product's games: %w", err)
	}
	return ids, nil
}

// removeProduct deletes a product, or archives it if a prize names it.
func removeProduct(tx *gorm.DB, id int64) error {
	product, err := take[productRow](tx.Clauses(database.ForUpdate), "product", id)
	if err != nil {
		return err
	}
	var uses int64
	if err := tx.Model(&prizeRow{}).Where("product_id = ?", id).Count(&uses).Error; err != nil {
		return fmt.Errorf("count the product's prizes: %w", err)
	}
	if uses > 0 {
		return tx.Model(&product).Update("archived", true).Error
	}
	return tx.Delete(&product).Error
}
