package raffle

import (
	"encoding/binary"
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
)

const cleanRoster = "id,name,group,email,phone,tickets\n00123,张伟,Sales,wei@example.com,13800138000,\n7,Li Lei,IT,,,2\n"

var cleanPeople = []person{
	{externalID: "00123", name: "张伟", group: "Sales", email: "wei@example.com", phone: "13800138000"},
	{externalID: "7", name: "Li Lei", group: "IT", tickets: 2},
}

func parseRoster(content string) ([]person, error) {
	file, err := openRoster(strings.NewReader(content), "")
	if err != nil {
		return nil, err
	}
	people, _, err := readRoster(file)
	return people, err
}

func inUTF16(text string) string {
	var encoded []byte
	for _, letter := range "\uFEFF" + text {
		encoded = binary.LittleEndian.AppendUint16(encoded, uint16(letter))
	}
	return string(encoded)
}

func inWorkbook(t *testing.T, rows ...[]any) string {
	t.Helper()
	book := excelize.NewFile()
	for i, row := range rows {
		require.NoError(t, book.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), &row))
	}
	content, err := book.WriteToBuffer()
	require.NoError(t, err)
	return content.String()
}

func TestRostersAsPeopleSaveThem(t *testing.T) {
	for name, content := range map[string]string{
		"clean":            cleanRoster,
		"byte-order mark":  "\uFEFF" + cleanRoster,
		"UTF-16":           inUTF16(strings.ReplaceAll(cleanRoster, ",", "\t")),
		"semicolons":       strings.ReplaceAll(cleanRoster, ",", ";"),
		"title row":        "Year-end party\n\n" + cleanRoster,
		"full-width digit": strings.Replace(cleanRoster, ",2\n", ",２\n", 1),
		"+phone as float":  strings.Replace(cleanRoster, "13800138000,", "+8613800138000.0,", 1),
		"phone as a float": strings.Replace(cleanRoster, "8000,", "8000.0,", 1),
		"a repeated row":   cleanRoster + "7,Li Lei,IT,,,2\n",
		"Chinese headers":  "手机号,票数,姓名,邮箱,工号,部门\n+86 138-0013-8000,,张伟,Wei@Example.com,00123,Sales\n,2.00,Li  Lei ,,7,IT",
		"numbers in xlsx": inWorkbook(t, []any{"id", "name", "group", "mail", "phone", "weight"},
			[]any{"00123", "张伟", "Sales", "wei@example.com", 13800138000}, []any{7, "Li Lei", "IT", nil, nil, 2}),
	} {
		people, err := parseRoster(content)
		require.NoError(t, err, name)
		require.Equal(t, cleanPeople, people, name)
	}
}

func TestBadRostersAreRefusedWithTheCause(t *testing.T) {
	for content, cause := range map[string]string{
		"name\nMei\nTotal":                                   "row 3, column name: looks like a total",
		"工号,姓名\n1,Mei\n合计,1":                                 "row 3, column name: looks like a total",
		"id,group\n1,IT":                                     "name",
		"name,phone\nMei,1.38E+10":                           "row 2, column phone",
		"name,mail\nMei,mei\n":                               "row 2, column email",
		"name,tickets\nMei,2.000":                            "row 2, column tickets",
		"id,name\n1,Mei\n2,Bo\n1,Lin":                        "row 4, column id: is also in row 2",
		"id,name,phone\n,Mei,13800138000\n1,Lin,13800138000": "row 2, column phone: is also in row 3",
		"name\n" + strings.Repeat("长", 101):                  "at most 100",
	} {
		_, err := parseRoster(content)
		require.ErrorContains(t, err, cause)
	}
}

func FuzzRoster(f *testing.F) {
	for _, seed := range []string{cleanRoster, inUTF16(cleanRoster), "title\n姓名;票数\n\"a\nb\";2,0\n"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, content string) {
		people, err := parseRoster(content)
		if err != nil {
			require.Contains(t, []apiv1.Reason{apiv1.Reason_BAD_FILE, apiv1.Reason_UNKNOWN_ENCODING}, apierr.ReasonOf(err), err)
			return
		}
		require.NotContains(t, match(people, rosterOf(people)), int32(0))
		for _, p := range people {
			require.True(t, utf8.ValidString(p.externalID+p.name+p.group))
			require.Equal(t, p, p.tidy(func(_ field, err error) { require.NoError(t, err) }))
		}
	})
}
