package sheet

import (
	"archive/zip"
	"bufio"
	"compress/flate"
	"encoding/xml"
	"fmt"
	"io"
	"strconv"
	"strings"
)

const (
	// rowsInWorksheet is the format's limit. A longer export goes on in another worksheet.
	rowsInWorksheet = 1 << 20

	packageSchemas = "http://schemas.openxmlformats.org/package/2006/"
	mainSchema     = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
	relationSchema = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	partType       = "application/vnd.openxmlformats-officedocument.spreadsheetml."

	// Its one style is the text format, so that a cell stays text when somebody edits it, too.
	stylesPart = `<styleSheet xmlns="` + mainSchema + `"><fonts count="1"><font><sz val="11"/><name val="Calibri"/></font></fonts>` +
		`<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>` +
		`<borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs>` +
		`<cellXfs count="2"><xf xfId="0"/><xf numFmtId="49" xfId="0" applyNumberFormat="1"/></cellXfs>` +
		`<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`
	endOfWorksheet = `</sheetData></worksheet>`
)

// xlsxEncoder packs each row as it comes. The libraries for xlsx send nothing until they have the whole workbook.
type xlsxEncoder struct {
	archive *zip.Writer
	header  []string
	// out is the current part. It keeps its first error for the next write or Flush to return.
	out              *bufio.Writer
	worksheets, rows int
}

func newXLSXEncoder(to io.Writer, header []string) (*xlsxEncoder, error) {
	e := &xlsxEncoder{archive: zip.NewWriter(to), header: header, out: bufio.NewWriter(nil)}
	e.archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) { return flate.NewWriter(w, flate.BestSpeed) })
	return e, e.beginWorksheet()
}

func (e *xlsxEncoder) beginPart(name, content string) error {
	if err := e.out.Flush(); err != nil {
		return err
	}
	part, err := e.archive.Create(name)
	if err != nil {
		return err
	}
	e.out.Reset(part)
	_, err = e.out.WriteString(xml.Header + content)
	return err
}

func (e *xlsxEncoder) beginWorksheet() error {
	e.worksheets, e.rows = e.worksheets+1, 0
	// A template's empty columns are text as well, so that what is typed there keeps its zeros.
	err := e.beginPart(fmt.Sprintf("xl/worksheets/sheet%d.xml", e.worksheets), fmt.Sprintf(
		`<worksheet xmlns="%s"><cols><col min="1" max="%d" width="20" style="1" customWidth="1"/></cols><sheetData>`, mainSchema, max(1, len(e.header))))
	if err != nil {
		return err
	}
	return e.row(e.header)
}

func (e *xlsxEncoder) row(cells []string) error {
	if e.rows == rowsInWorksheet {
		e.put(endOfWorksheet)
		if err := e.beginWorksheet(); err != nil {
			return err
		}
	}
	e.rows++
	number := strconv.Itoa(e.rows)
	e.put(`<row r="`, number, `">`)
	for place, cell := range cells {
		if cell != "" {
			e.put(`<c r="`, columnLetters(place), number, `" s="1" t="inlineStr"><is><t xml:space="preserve">`)
			// The second is the underscore's own escape, so that text which looks like an escape stays as typed.
			_ = xml.EscapeText(e.out, []byte(strings.ReplaceAll(cell, "_x", "_x005F_x")))
			e.put(`</t></is></c>`)
		}
	}
	_, err := e.out.WriteString(`</row>`)
	return err
}

func (e *xlsxEncoder) put(pieces ...string) {
	for _, piece := range pieces {
		_, _ = e.out.WriteString(piece)
	}
}

func (e *xlsxEncoder) close() error {
	e.put(endOfWorksheet)
	for _, part := range indexParts(e.worksheets) {
		if err := e.beginPart(part[0], part[1]); err != nil {
			return err
		}
	}
	if err := e.out.Flush(); err != nil {
		return err
	}
	return e.archive.Close()
}

// indexParts returns the name and content of all that a workbook needs beside its worksheets.
func indexParts(worksheets int) [][2]string {
	each := func(format string) string {
		var all strings.Builder
		for n := range worksheets {
			fmt.Fprintf(&all, format, n+1)
		}
		return all.String()
	}
	related := func(list string) string {
		return `<Relationships xmlns="` + packageSchemas + `relationships">` + list + `</Relationships>`
	}
	return [][2]string{
		{"[Content_Types].xml", `<Types xmlns="` + packageSchemas + `content-types">` +
			`<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>` +
			`<Override PartName="/xl/workbook.xml" ContentType="` + partType + `sheet.main+xml"/>` +
			`<Override PartName="/xl/styles.xml" ContentType="` + partType + `styles+xml"/>` +
			each(`<Override PartName="/xl/worksheets/sheet%d.xml" ContentType="`+partType+`worksheet+xml"/>`) + `</Types>`},
		{"_rels/.rels", related(`<Relationship Id="book" Type="` + relationSchema + `/officeDocument" Target="xl/workbook.xml"/>`)},
		{"xl/workbook.xml", `<workbook xmlns="` + mainSchema + `" xmlns:r="` + relationSchema + `"><sheets>` +
			each(`<sheet name="Sheet%[1]d" sheetId="%[1]d" r:id="rId%[1]d"/>`) + `</sheets></workbook>`},
		{"xl/_rels/workbook.xml.rels", related(`<Relationship Id="styles" Type="` + relationSchema + `/styles" Target="styles.xml"/>` +
			each(`<Relationship Id="rId%[1]d" Type="`+relationSchema+`/worksheet" Target="worksheets/sheet%[1]d.xml"/>`))},
		{"xl/styles.xml", stylesPart},
	}
}

func columnLetters(place int) string {
	const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	if place < len(letters) {
		return letters[place : place+1]
	}
	return columnLetters(place/len(letters)-1) + columnLetters(place%len(letters))
}
