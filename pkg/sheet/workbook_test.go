package sheet_test

import (
	"archive/zip"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
)

// workbook saves the usual people through another library, with numbers as numbers, after edit has had its way.
func workbook(t *testing.T, edit func(*excelize.File) error) string {
	t.Helper()
	book := excelize.NewFile()
	for cell, row := range map[string][]any{
		"A1": {"年会名单"}, "B3": {"工号", "姓名", "部门", "手机号"}, "B4": {"00123", "张伟", "Sales", 13800138000}, "B6": {2, "Lei, Li"},
	} {
		require.NoError(t, book.SetSheetRow("Sheet1", cell, &row))
	}
	require.NoError(t, book.MergeCell("Sheet1", "A1", "E2"))
	require.NoError(t, edit(book))
	saved, err := book.WriteToBuffer()
	require.NoError(t, err)
	return saved.String()
}

func addList(book *excelize.File) error {
	if _, err := book.NewSheet("Old"); err != nil {
		return err
	}
	return book.SetSheetCol("Old", "A1", &[]string{"name", "Mei"})
}

func TestWorkbookReadsLikeTheCleanFile(t *testing.T) {
	t.Parallel()
	for name, edit := range map[string]func(*excelize.File) error{
		"as it is":         func(*excelize.File) error { return nil },
		"number in E form": func(book *excelize.File) error { return book.SetCellDefault("Sheet1", "E4", "1.3800138E10") },
		"zeros from a style": func(book *excelize.File) error {
			style, _ := book.NewStyle(&excelize.Style{CustomNumFmt: new("00000")})
			_ = book.SetCellInt("Sheet1", "B4", 123)
			return book.SetCellStyle("Sheet1", "B4", "B4", style)
		},
		"two fonts in a cell": func(book *excelize.File) error {
			return book.SetCellRichText("Sheet1", "C4", []excelize.RichTextRun{{Text: "张", Font: &excelize.Font{Bold: true}}, {Text: "伟"}})
		},
		"notes in front": func(book *excelize.File) error {
			_, _ = book.NewSheet("Notes")
			_ = book.SetCellStr("Notes", "A1", "Fill in the next sheet")
			return book.MoveSheet("Notes", "Sheet1")
		},
		"a hidden list": func(book *excelize.File) error {
			_ = addList(book)
			return book.SetSheetVisible("Old", false)
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			requireRows(t, people, workbook(t, edit), roster)
		})
	}
}

func TestDoubtfulWorkbookIsRefusedWithItsCause(t *testing.T) {
	t.Parallel()
	for mention, edit := range map[string]func(*excelize.File) error{
		`"Sheet1" and "Old" both hold a list`:         addList,
		"row 4, column group: is merged down":         func(book *excelize.File) error { return book.MergeCell("Sheet1", "D4", "D6") },
		"row 6, column id: a spreadsheet has rounded": func(book *excelize.File) error { return book.SetCellInt("Sheet1", "B6", 110101199001011000) },
	} {
		requireRefused(t, apiv1.Reason_BAD_FILE, mention, workbook(t, edit), roster)
	}
}

// packed is the least workbook that holds this XML.
func packed(t *testing.T, worksheet, shared string) string {
	t.Helper()
	var file strings.Builder
	archive := zip.NewWriter(&file)
	for name, content := range map[string]string{
		"xl/workbook.xml": `<workbook xmlns:r="r"><sheets><sheet name="a" r:id="1"/></sheets></workbook>`,
		"xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="1" Type="x/worksheet" Target="/xl/a.xml"/>` +
			`<Relationship Id="2" Type="x/sharedStrings" Target="b.xml"/></Relationships>`,
		"xl/a.xml": worksheet, "xl/B.xml": shared,
	} {
		part, err := archive.CreateHeader(&zip.FileHeader{Name: name})
		require.NoError(t, err)
		_, err = io.WriteString(part, content)
		require.NoError(t, err)
	}
	require.NoError(t, archive.Close())
	return file.String()
}

const (
	sharedName = `<sst><si><t>name</t></si><si><t>山田_x0021_</t><rPh><t>やまだ</t></rPh></si></sst>`
	headerRow  = `<x:worksheet><x:sheetData><x:row><x:c t="s"><x:v>0</x:v></x:c></x:row>`
	endOfRows  = `</x:sheetData></x:worksheet>`
)

func TestWorksheetFromAnyProgramIsRead(t *testing.T) {
	t.Parallel()
	rows := `<row><c t="s"><v>1</v></c></row><row/><row><c t="str"><f>A1</f><v>Mei</v></c><c r="XFD4"><v>1</v></c></row>`
	requireRows(t, [][]string{{"", "山田!", "", ""}, {"", "Mei", "", ""}}, packed(t, headerRow+rows+endOfRows, sharedName), roster)
}

func TestDamagedWorksheetIsNeverReadInPart(t *testing.T) {
	t.Parallel()
	for mention, rows := range map[string]string{
		"unexpected EOF":           `<row><c t="s"><v>1</v></c></row>`,
		"text that is missing":     `<row><c t="s"><v>2</v></c></row>` + endOfRows,
		"formula without a result": `<row><c><f>A1</f><v/></c></row>` + endOfRows,
		"over 1 MiB":               `<row><c><v>` + strings.Repeat("1", 2<<20) + `</v></c></row>` + endOfRows,
	} {
		requireRefused(t, apiv1.Reason_BAD_FILE, mention, packed(t, headerRow+rows, sharedName), roster)
	}
}

func TestWorkbookThatUnpacksPastTheLimitIsRefusedUnread(t *testing.T) {
	t.Parallel()
	var file strings.Builder
	archive := zip.NewWriter(&file)
	_, err := archive.CreateRaw(&zip.FileHeader{Name: "xl/a.xml", Method: zip.Deflate, UncompressedSize64: 1<<30 + 1})
	require.NoError(t, err)
	require.NoError(t, archive.Close())
	requireRefused(t, apiv1.Reason_BAD_FILE, "at most 1 GiB", file.String(), roster)
}

func FuzzAnyWorksheetIsReadOrRefusedWithAReason(f *testing.F) {
	f.Add(headerRow+`<row r="3"><c r="A3" s="1"><v>1.5E3</v></c><c t="inlineStr"><is><t>a</t></is></c></row><mergeCell ref="A3:A4"/>`+endOfRows, sharedName)
	f.Fuzz(func(t *testing.T, worksheet, shared string) {
		requireSound(t, packed(t, worksheet, shared), "")
	})
}
