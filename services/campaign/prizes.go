package campaign

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
)

// provisionalID stands for the id of a new prize until it is saved. It is negative.
func provisionalID(position int) int64 {
	return -int64(position) - 1
}

func isProvisional(prizeID int64) bool {
	return prizeID < 0
}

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

// matchPrizes finds the stored prize that each sent one stands for, and returns
// those that none stands for. A prize without an id stands for the one in its
// position, if the product is the same and no other prize has claimed it.
func matchPrizes(mistakes *apierr.Fields, stored, sent []*campaignv1.Prize) (removed []*campaignv1.Prize) {
	unclaimed := prizesByID(stored)
	claim := func(id int64) *campaignv1.Prize {
		defer delete(unclaimed, id)
		return unclaimed[id]
	}
	matches := make([]*campaignv1.Prize, len(sent))
	for i, prize := range sent {
		if id := prize.GetId(); id != 0 {
			if matches[i] = claim(id); matches[i] == nil {
				mistakes.Add(prizeField(i, "id"), "%d is not a prize of this game, or is sent twice; leave the id out to add a prize", id)
			}
		}
	}
	for i, prize := range sent {
		if prize.GetId() == 0 && i < len(stored) && stored[i].GetProductId() == prize.GetProductId() {
			matches[i] = claim(stored[i].GetId())
		}
		inherit(prize, matches[i], i)
	}
	return slices.DeleteFunc(slices.Clone(stored), func(prize *campaignv1.Prize) bool { return unclaimed[prize.GetId()] == nil })
}

// inherit replaces the fields that only the server sets with those of the stored prize, which may be nil.
func inherit(prize, stored *campaignv1.Prize, position int) {
	prize.Id = cmp.Or(stored.GetId(), provisionalID(position))
	prize.AddedAmount, prize.TotalAmount = stored.GetAddedAmount(), stored.GetTotalAmount()
	prize.Name, prize.Description = "", ""
	if stored.GetProductId() == prize.GetProductId() {
		prize.Name, prize.Description = stored.GetName(), stored.GetDescription()
	}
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
			prize.Name, prize.Description = product.Name, product.Description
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
