package delivery

import (
	"bytes"
	"crypto/sha256"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/flashdraw/flashdraw/pkg/lists"
	"github.com/flashdraw/flashdraw/pkg/secret"
	"github.com/flashdraw/flashdraw/pkg/sheet"
)

const (
	maxCodesPerImport = 1_000_000
	// maxCodeRunes has room for a coupon that is a link.
	maxCodeRunes = 500
	// edgeRows is how far from either end of a file a title or a total is looked for.
	edgeRows = 5
)

var codeColumn = sheet.Column{Name: "code", Exact: true, Aliases: []string{
	"codes", "coupon", "coupons", "coupon code", "coupon codes", "voucher", "voucher code", "promo code", "promotion code",
	"discount code", "gift code", "gift card code", "redeem code", "redemption code",
	"券码", "券碼", "券号", "优惠码", "優惠碼", "优惠券", "优惠券码", "兑换码", "兌換碼", "卡密", "激活码", "礼品码", "礼包码",
}}.Required()

// prose matches a plain word, or text with a space, a code fence or a character beyond ASCII.
var prose = regexp.MustCompile("^[A-Z]?[a-z]+$|^sep=|[^!-~]|```")

// readCodes returns a file's codes exactly as they are written: their letter case may count.
func readCodes(file io.Reader, charset string) (codes []string, _ error) {
	rows, err := sheet.Open(file, sheet.Layout{
		Columns: []sheet.Column{codeColumn}, Charset: charset, MaxRows: maxCodesPerImport, HeaderOptional: true,
	})
	if err != nil {
		return nil, err
	}
	var rowNumbers []int
	for row := range rows.Rows() {
		switch code := row.Cells[0]; {
		case code == "":
			rows.Refuse(row.Number, 0, "is empty")
		case utf8.RuneCountInString(code) > maxCodeRunes:
			rows.Refuse(row.Number, 0, "is longer than %d characters", maxCodeRunes)
		case strings.ContainsFunc(code, unicode.IsControl):
			rows.Refuse(row.Number, 0, "holds a line break or a tab; put each code in a row of its own")
		default:
			codes, rowNumbers = append(codes, code), append(rowNumbers, row.Number)
		}
	}
	for _, i := range strays(codes) {
		rows.Refuse(rowNumbers[i], 0, "looks like a title or a total, not like the other codes; remove it, or import it alone if it is a code")
	}
	return codes, rows.Err()
}

// strays finds the words above or below a list of codes. Any text can be a
// code, so a winner would otherwise be given "Total".
func strays(codes []string) (places []int) {
	for i, code := range codes {
		typical, atEdge := codes[len(codes)/2], i < edgeRows || i >= len(codes)-edgeRows
		if atEdge && len(code) != len(typical) && prose.MatchString(code) && !prose.MatchString(typical) {
			places = append(places, i)
		}
	}
	return places
}

type hashedCode struct {
	hash [sha256.Size]byte
	code string
}

// distinctCodes returns each code once, in the order of the hashes, in which their index is quickest to read and to grow.
func distinctCodes(box secret.Box, codes []string) []hashedCode {
	hashed := lists.Map(codes, func(code string) hashedCode { return hashedCode{[sha256.Size]byte(box.Hash([]byte(code))), code} })
	slices.SortFunc(hashed, func(a, b hashedCode) int { return bytes.Compare(a.hash[:], b.hash[:]) })
	return slices.Compact(hashed)
}
