package delivery

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestTitleOrTotalNeverBecomesACode(t *testing.T) {
	t.Parallel()
	const list = "AB-1201\nAB-1202\nAB-1203\n"
	for file, row := range map[string]string{
		"Spring coupons\n\n" + list: "row 1",
		"春节活动\n" + list:             "row 1",
		"pin\n" + list:              "row 1",
		"code\n" + list + "Total":   "row 5",
		list + "合计":                 "row 4",
	} {
		_, err := readCodes(strings.NewReader(file), "")
		require.ErrorContains(t, err, row, file)
	}
}

func TestCodesOfAnyOneKindAreReadAsWritten(t *testing.T) {
	t.Parallel()
	for _, codes := range [][]string{
		{"C8", "C9", "C10"},
		{"Qwerty", "x7Yz0P", "abcdef"},
		{"1234 5678", "0234 5678 90", "3234 5678"},
		{"恭喜发财", "新年快乐万事如意", "大吉大利"},
		{"Total"},
	} {
		read, err := readCodes(strings.NewReader(strings.Join(codes, "\n")), "")
		require.NoError(t, err)
		require.Equal(t, codes, read)
	}
}
