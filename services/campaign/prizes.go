package campaign

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
)

func prizeField(position int, name string) string {
	return fmt.Sprintf("prizes[%d].%s", position, name)
}

func prizesByID(prizes []*campaignv1.Prize) map[int64]*campaignv1.Prize {
	byID := make(map[int64]*campaignv1.Prize, len(prizes))
	for _, prize := range prizes {
		byID[prize.GetId()] = prize
	}
	return byID
}

// positionOf returns -1 if the game has no such prize.
func (g *game) positionOf(prizeID int64) int {
	return slices.IndexFunc(g.GetPrizes(), func(prize *campaignv1.Prize) bool { return prize.GetId() == prizeID })
}

// findPrize returns the position of the prize that a request names.
func (g *game) findPrize(prizeID int64) (position int, _ error) {
	if position = g.positionOf(prizeID); position < 0 {
		return 0, apierr.Invalid("prizeId", "game %d has no prize %d", g.GetId(), prizeID)
	}
	return position, nil
}

// matchPrizes finds the stored prize that each sent one stands for, and returns those that none stands for.
func matchPrizes(mistakes *apierr.Fields, stored, sent []*campaignv1.Prize) (removed []*campaignv1.Prize) {
	for i, old := range match(mistakes, "prizes", stored, sent, sameProduct) {
		inherit(sent[i], old, i)
	}
	kept := prizesByID(sent)
	return slices.DeleteFunc(slices.Clone(stored), func(prize *campaignv1.Prize) bool { return kept[prize.GetId()] != nil })
}

func sameProduct(a, b *campaignv1.Prize) bool {
	return a.GetProductId() == b.GetProductId()
}

// inherit replaces the fields that only the server sets with those of the stored prize, which may be nil.
func inherit(prize, stored *campaignv1.Prize, position int) {
	prize.Id, prize.Odds = cmp.Or(stored.GetId(), provisionalID(position)), 0
	prize.AddedAmount, prize.TotalAmount = stored.GetAddedAmount(), stored.GetTotalAmount()
	if !sameProduct(prize, stored) {
		stored = nil
	}
	prize.Name, prize.Description, prize.ImageUrl = stored.GetName(), stored.GetDescription(), stored.GetImageUrl()
	prize.ProductKind, prize.MinPoints, prize.MaxPoints = stored.GetProductKind(), stored.GetMinPoints(), stored.GetMaxPoints()
	settleNotices(prize)
}

// describe makes a prize show its product as it is now.
func describe(prize *campaignv1.Prize, product productRow) {
	prize.Name, prize.Description, prize.ImageUrl = product.Name, product.Description, product.ImageURL
	prize.ProductKind, prize.MinPoints, prize.MaxPoints = productKindOf(product.Kind), product.MinPoints, product.MaxPoints
	settleNotices(prize)
}

// settleNotices switches notices on by default, and off for points, which may be won on every spin.
func settleNotices(prize *campaignv1.Prize) {
	prize.Notices = new((prize.Notices == nil || prize.GetNotices()) && prize.GetProductKind() != campaignv1.Product_POINTS)
}

// describePrizes checks the products, and names the prizes after them. A prize
// that has a name holds its product already, and keeps the name unless it is a draft's.
func describePrizes(mistakes *apierr.Fields, prizes []*campaignv1.Prize, products catalogue, draft bool) {
	if len(prizes) == 0 {
		mistakes.Add("prizes", "a game needs at least one prize")
	}
	for i, prize := range prizes {
		product, known := products[prize.GetProductId()]
		switch joins := prize.GetName() == ""; {
		case prize.GetProductId() == 0:
			mistakes.Add(prizeField(i, "productId"), "is required")
		case !known:
			mistakes.Add(prizeField(i, "productId"), "there is no product %d", prize.GetProductId())
		case joins && product.Archived:
			mistakes.Add(prizeField(i, "productId"), "product %d is archived; unarchive it or choose another", product.ID)
		case joins || draft:
			describe(prize, product)
		}
	}
}

// setPrizeIDs gives the prizes, in order, the ids under which they were saved.
func (g *game) setPrizeIDs(ids []int64) {
	saved := make(map[int64]int64, len(ids))
	for i, prize := range g.GetPrizes() {
		saved[prize.GetId()], prize.Id = ids[i], ids[i]
	}
	for _, allotment := range g.newList {
		allotment.PrizeId = saved[allotment.GetPrizeId()]
	}
}
