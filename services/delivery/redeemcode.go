package delivery

import (
	"crypto/rand"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

const (
	pinDigits = 8
	pins      = 100_000_000
)

// redeemCode is a random pin followed by the delivery's id. The id makes it unique
// and finds its row; digits alone suit a phone's keypad, and cannot be misread.
type redeemCode struct {
	pin        int32
	deliveryID int64
}

func newPin() int32 {
	pin, _ := rand.Int(rand.Reader, big.NewInt(pins)) // This reader never fails.
	return int32(pin.Int64())
}

// String writes the code in groups of four.
func (c redeemCode) String() string {
	var groups []string
	for group := range slices.Chunk(fmt.Appendf(nil, "%0*d%04d", pinDigits, c.pin, c.deliveryID), 4) {
		groups = append(groups, string(group))
	}
	return strings.Join(groups, "-")
}

// parseRedeemCode reads a code as typed: with any spaces and dashes, and in full-width digits too.
func parseRedeemCode(text string) (_ redeemCode, ok bool) {
	isSeparator := func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Pd, r) }
	digits := strings.Join(strings.FieldsFunc(width.Narrow.String(text), isSeparator), "")
	if len(digits) <= pinDigits {
		return redeemCode{}, false
	}
	pin, pinErr := strconv.ParseUint(digits[:pinDigits], 10, 31)
	id, idErr := strconv.ParseUint(digits[pinDigits:], 10, 63)
	return redeemCode{int32(pin), int64(id)}, pinErr == nil && idErr == nil
}
