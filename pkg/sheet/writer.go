package sheet

import (
	"encoding/csv"
	"io"
	"strings"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	transferv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/transfer/v1"
	"github.com/flashdraw/flashdraw/pkg/transfer"
)

// Writer takes the rows of an export. Every cell stays text: none is ever run as a formula.
type Writer struct {
	encoder encoder
}

type encoder interface {
	row(cells []string) error
	close() error
}

// Row adds a row.
func (w *Writer) Row(cells ...string) error {
	return w.encoder.row(cells)
}

// Export streams the rows that fill adds as a download. The name has no extension.
func Export(stream transfer.Download, format transferv1.Format, name string, header []string, fill func(*Writer) error) error {
	file := transfer.File{ContentType: "text/csv; charset=utf-8", Name: name + ".csv"}
	if format == transferv1.Format_XLSX {
		file = transfer.File{ContentType: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", Name: name + ".xlsx"}
	}
	return transfer.Send(stream, file, func(to io.Writer) error { return Write(to, format, header, fill) })
}

// Write writes the rows that fill adds as they come, in flat memory.
func Write(to io.Writer, format transferv1.Format, header []string, fill func(*Writer) error) (err error) {
	var w Writer
	switch format {
	case transferv1.Format_FORMAT_UNSPECIFIED, transferv1.Format_CSV:
		w.encoder, err = newCSVEncoder(to, header)
	case transferv1.Format_XLSX:
		w.encoder, err = newXLSXEncoder(to, header)
	default:
		err = apierr.Invalid("format", "must be csv or xlsx")
	}
	if err != nil {
		return err
	}
	if err := fill(&w); err != nil {
		return err
	}
	return w.encoder.close()
}

type csvEncoder struct {
	out   *csv.Writer
	cells []string
}

func newCSVEncoder(to io.Writer, header []string) (*csvEncoder, error) {
	// Without the mark, Excel reads the file in the system's legacy encoding.
	if _, err := io.WriteString(to, byteOrderMark); err != nil {
		return nil, err
	}
	e := &csvEncoder{out: csv.NewWriter(to)}
	e.out.UseCRLF = true
	return e, e.row(header)
}

func (e *csvEncoder) row(cells []string) error {
	e.cells = e.cells[:0]
	for _, cell := range cells {
		if startsLikeFormula(cell) {
			cell = "\t" + cell // In quotes, a tab makes it text. An apostrophe would too, but it would show.
		}
		e.cells = append(e.cells, cell)
	}
	return e.out.Write(e.cells)
}

func (e *csvEncoder) close() error {
	e.out.Flush()
	return e.out.Error()
}

// startsLikeFormula includes the full-width signs, which Excel in East Asia takes for the plain ones.
func startsLikeFormula(cell string) bool {
	for _, first := range trim(cell) {
		return strings.ContainsRune("=+-@＝＋－＠", first)
	}
	return false
}
