package sheet

import (
	"encoding/xml"
	"iter"
	"math"
	"strconv"
	"strings"
)

// mergedCells reach down from a record's row.
type mergedCells struct {
	place, bottom int
}

// worksheet is one pass over a worksheet's XML.
type worksheet struct {
	*scanner
	book *workbook
	row  record
	text []byte
}

func (w *workbook) records(part string) iter.Seq2[record, error] {
	return func(yield func(record, error) bool) {
		err := w.scan(part, func(s *scanner) error {
			sheet := worksheet{scanner: s, book: w}
			for element := range s.inside() {
				if record, ok := sheet.read(element); ok && s.err == nil && !yield(record, nil) {
					break
				}
			}
			return s.err
		})
		if err != nil {
			yield(record{}, damaged(err))
		}
	}
}

func (w *worksheet) read(element xml.StartElement) (_ record, ok bool) {
	switch element.Name.Local {
	case "row":
		w.readRow(element)
		return w.row, true
	case "mergeCell":
		first, last, _ := strings.Cut(attribute(element, "ref"), ":")
		place, top := parseReference(first)
		_, bottom := parseReference(last)
		return record{number: top, merged: &mergedCells{place: place, bottom: bottom}}, bottom > top && place != absent
	}
	return record{}, false
}

// readRow allows for rows and cells that do not say where they are, and so follow the one before.
func (w *worksheet) readRow(row xml.StartElement) {
	_, number := parseReference(attribute(row, "r"))
	w.row = record{number: max(number, w.row.number+1), cells: w.row.cells[:0]}
	place := absent
	for cell := range w.inside() {
		if cell.Name.Local != "c" {
			continue
		}
		stated, _ := parseReference(attribute(cell, "r"))
		place = max(stated, place+1)
		if value := w.readCell(cell); value != "" && place < maxColumns {
			w.row.cells = append(append(w.row.cells, make([]string, place-len(w.row.cells))...), value)
		}
	}
}

func (w *worksheet) readCell(cell xml.StartElement) string {
	w.text = w.text[:0]
	isFormula := false
	for element := range w.inside() {
		switch element.Name.Local {
		case "v":
			w.text = w.appendText(w.text)
		case "is":
			w.text = w.appendString(w.text)
		case "f":
			isFormula = true
		}
	}
	switch value, kind := string(w.text), attribute(cell, "t"); {
	case value == "" && isFormula && kind != "str":
		return uncalculated
	case value == "" || w.err != nil:
		return ""
	case kind == "s":
		value, w.err = w.book.shared.at(value)
		return unescape(value)
	case kind == "b":
		return strings.ToUpper(strconv.FormatBool(value == "1"))
	case kind == "n", kind == "":
		return formatNumber(value, w.book.paddingOf(attribute(cell, "s")))
	default:
		return unescape(value)
	}
}

func (w *workbook) paddingOf(style string) int {
	if i, _ := strconv.Atoi(style); i >= 0 && i < len(w.zeroPadding) {
		return w.zeroPadding[i]
	}
	return 0
}

// formatNumber shows all the digits of a whole number. A spreadsheet keeps only 15, so
// a longer one has lost some, and is shown in the form that an Exact column refuses.
func formatNumber(stored string, minDigits int) string {
	number, err := strconv.ParseFloat(stored, 64)
	switch {
	case err != nil:
		return stored
	case number != math.Trunc(number) || number < 0 || number >= 1e15:
		return strconv.FormatFloat(number, 'G', 15, 64)
	}
	digits := strconv.FormatInt(int64(number), 10)
	return strings.Repeat("0", max(0, minDigits-len(digits))) + digits
}

// parseReference reads "C12" as place 2 of row 12. Without letters the place is absent, and without digits the row is 0.
func parseReference(reference string) (place, row int) {
	for ; reference != "" && reference[0] >= 'A' && reference[0] <= 'Z'; reference = reference[1:] {
		place = min(place*26+int(reference[0]-'A')+1, maxColumns+1)
	}
	number, _ := strconv.ParseUint(reference, 10, 30)
	return place - 1, int(number)
}
