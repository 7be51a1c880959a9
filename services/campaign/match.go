package campaign

import (
	"fmt"

	"github.com/flashdraw/flashdraw/pkg/apierr"
)

// provisionalID stands for the id of a new prize or offer until it is saved. It is negative.
func provisionalID(position int) int64 {
	return -int64(position) - 1
}

func isProvisional(id int64) bool {
	return id < 0
}

type identified interface {
	GetId() int64
}

// match returns, for each item of a list that was sent, the stored one that it
// stands for, or nil. An item without an id stands for the one in its position,
// if they are alike and no other item has claimed it.
func match[Item identified](mistakes *apierr.Fields, list string, stored, sent []Item, alike func(a, b Item) bool) []Item {
	unclaimed := make(map[int64]Item, len(stored))
	for _, item := range stored {
		unclaimed[item.GetId()] = item
	}
	claim := func(id int64) Item {
		defer delete(unclaimed, id)
		return unclaimed[id]
	}
	matches := make([]Item, len(sent))
	for i, item := range sent {
		if id := item.GetId(); id != 0 {
			if matches[i] = claim(id); matches[i].GetId() == 0 {
				mistakes.Add(fmt.Sprintf("%s[%d].id", list, i), "%d is not one of this game's, or is sent twice; leave the id out to add one", id)
			}
		}
	}
	for i, item := range sent {
		if item.GetId() == 0 && i < len(stored) && alike(stored[i], item) {
			matches[i] = claim(stored[i].GetId())
		}
	}
	return matches
}
