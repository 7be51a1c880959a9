package delivery

import (
	"bytes"
	"crypto/sha256"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/flashdraw/flashdraw/pkg/secret"
	"github.com/flashdraw/flashdraw/pkg/sheet"
)

const (
	maxCodesPerImport = 1_000_000
	// maxCodeRunes has room for a coupon that is a link.
	maxCodeRunes = 500
)

var codeColumn = sheet.Column{Name: "code", Exact: true, Aliases: []string{
	"codes", "coupon", "coupons", "coupon code", "coupon codes", "voucher", "voucher code", "promo code", "promotion code",
	"discount code", "gift code", "gift card code", "redeem code", "redemption code",
	"券码", "券碼", "券号", "优惠码", "優惠碼", "优惠券", "优惠券码", "兑换码", "兌換碼", "卡密", "激活码", "礼品码", "礼包码",
}}.Required()

// readCodes returns a file's codes exactly as they are written: their letter case may count.
func readCodes(file io.Reader, charset string) (codes []string, _ error) {
	rows, err := sheet.Open(file, sheet.Layout{
		Columns: []sheet.Column{codeColumn}, Charset: charset, MaxRows: maxCodesPerImport, HeaderOptional: true,
	})
	if err != nil {
		return nil, err
	}
	for row := range rows.Rows() {
		switch code := row.Cells[0]; {
		case code == "":
			rows.Refuse(row.Number, 0, "is empty")
		case utf8.RuneCountInString(code) > maxCodeRunes:
			rows.Refuse(row.Number, 0, "is longer than %d characters", maxCodeRunes)
		case strings.ContainsFunc(code, unicode.IsControl):
			rows.Refuse(row.Number, 0, "holds a line break or a tab; put each code in a row of its own")
		default:
			codes = append(codes, code)
		}
	}
	return codes, rows.Err()
}

type hashedCode struct {
	hash [sha256.Size]byte
	code string
}

// distinctCodes returns each code once, in the order of the hashes, in which their index is quickest to read and to grow.
func distinctCodes(box secret.Box, codes []string) []hashedCode {
	hashed := each(codes, func(code string) hashedCode { return hashedCode{[sha256.Size]byte(box.Hash([]byte(code))), code} })
	slices.SortFunc(hashed, func(a, b hashedCode) int { return bytes.Compare(a.hash[:], b.hash[:]) })
	return slices.Compact(hashed)
}
