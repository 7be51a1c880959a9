// Package hitid names hits, the same in a draw's answer and in card_user_hit.
package hitid

import "fmt"

// Of returns the id of a prize unit won in an epoch. The epoch sets it apart
// from a win of the same unit that was void, and so never shown.
func Of(prizeID, unit, epoch int64) string {
	return fmt.Sprintf("%d-%d-%d", prizeID, unit, epoch)
}
