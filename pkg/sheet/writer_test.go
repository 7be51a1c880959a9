package sheet_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	transferv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/transfer/v1"
	"github.com/flashdraw/flashdraw/pkg/sheet"
)

var (
	formats = []transferv1.Format{transferv1.Format_CSV, transferv1.Format_XLSX}
	awkward = [][]string{{"00123", "李雷"}, {"2", "=1+1"}, {"3", `<a & "b">, _x0041_`}, {"4", "@SUM(A1)"}, {"5", "-2\n+3"}}
	idName  = sheet.Layout{Columns: []sheet.Column{sheet.ID, sheet.Name}}
)

func write(t *testing.T, format transferv1.Format, rows [][]string) string {
	t.Helper()
	var file strings.Builder
	require.NoError(t, sheet.Write(&file, format, []string{"id", "name"}, func(w *sheet.Writer) (err error) {
		for _, row := range rows {
			err = errors.Join(err, w.Row(row...))
		}
		return err
	}))
	return file.String()
}

func TestCSVIsMarkedAsUnicodeAndHoldsNoFormula(t *testing.T) {
	t.Parallel()
	require.Equal(t, "\uFEFFid,name\r\n00123,李雷\r\n2,\"\t=1+1\"\r\n\"\t =1\",\"\t＝1\"\r\n",
		write(t, transferv1.Format_CSV, [][]string{awkward[0], awkward[1], {" =1", "＝1"}}))
}

func TestXLSXShowsEveryCellAsTyped(t *testing.T) {
	t.Parallel()
	book, err := excelize.OpenReader(strings.NewReader(write(t, transferv1.Format_XLSX, awkward)))
	require.NoError(t, err)
	rows, err := book.GetRows("Sheet1")
	require.NoError(t, err)
	require.Equal(t, awkward, rows[1:])
	formula, err := book.GetCellFormula("Sheet1", "B3")
	require.NoError(t, err)
	require.Empty(t, formula)
}

func TestExportCanBeImportedAgain(t *testing.T) {
	t.Parallel()
	for _, format := range formats {
		requireRows(t, awkward, write(t, format, awkward), idName)
		requireRows(t, nil, write(t, format, nil), idName)
	}
}

func TestRowsPastAWorksheetsLimitGoOnInTheNext(t *testing.T) {
	t.Parallel()
	rows := make([][]string, 1<<20)
	rows[len(rows)-1] = []string{"last", "Mei"}
	requireRows(t, rows[len(rows)-1:], write(t, transferv1.Format_XLSX, rows), idName)
}

// counter is a client that leaves after a while.
type counter struct{ bytes int }

func (c *counter) Write(p []byte) (int, error) {
	if c.bytes += len(p); c.bytes > 64<<10 {
		return 0, io.ErrClosedPipe
	}
	return len(p), nil
}

func TestRowsLeaveAsTheyAreWritten(t *testing.T) {
	t.Parallel()
	for _, format := range formats {
		err := sheet.Write(new(counter), format, []string{"id"}, func(w *sheet.Writer) error {
			if err := writePeople(w, 100_000); err != nil {
				return err
			}
			return errors.New("nothing was sent before the end")
		})
		require.ErrorIs(t, err, io.ErrClosedPipe)
	}
}

func writePeople(w *sheet.Writer, count int) (err error) {
	for i := 0; i < count && err == nil; i++ {
		n := strconv.Itoa(i)
		err = w.Row(n, "员工"+n, "Sales", strconv.Itoa(13800000000+i))
	}
	return err
}

func BenchmarkMillionRows(b *testing.B) {
	const count = 1_000_000
	for _, format := range formats {
		var file bytes.Buffer
		b.Run(fmt.Sprint("write ", format), func(b *testing.B) {
			for b.Loop() {
				file.Reset()
				require.NoError(b, sheet.Write(&file, format, []string{"id", "name", "group", "phone"}, func(w *sheet.Writer) error { return writePeople(w, count) }))
			}
		})
		b.Run(fmt.Sprint("read ", format), func(b *testing.B) {
			for b.Loop() {
				reader, err := sheet.Open(bytes.NewReader(file.Bytes()), roster)
				require.NoError(b, err)
				rows := 0
				for range reader.Rows() {
					rows++
				}
				require.Equal(b, count, rows)
			}
		})
	}
}
