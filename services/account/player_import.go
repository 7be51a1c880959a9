package account

import (
	"cmp"
	"io"
	"slices"
	"strconv"

	"golang.org/x/text/width"

	accountv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/account/v1"
	"github.com/flashdraw/flashdraw/pkg/sheet"
	"github.com/flashdraw/flashdraw/pkg/transfer"
)

// maxImportRows keeps an import, which is one transaction, to some seconds.
const maxImportRows = 100_000

// importFields and importColumns are in the same order.
var (
	importFields  = []string{externalIDField, nameField, levelField, emailField, phoneField}
	importColumns = []sheet.Column{
		sheet.ID, sheet.Name, {Name: "level", Aliases: []string{"member level", "等级", "等級", "级别", "会员等级"}}, sheet.Email, sheet.Phone,
	}
)

// playerFile is the profiles in a file, with the numbers of their rows.
type playerFile struct {
	reader   *sheet.Reader
	profiles []profile
	rows     []int
}

// ImportPlayers implements PlayerService.
func (s *Service) ImportPlayers(stream accountv1.PlayerService_ImportPlayersServer) error {
	request, upload, err := transfer.Receive(stream)
	if err != nil {
		return err
	}
	file, err := readPlayerFile(upload, request.GetCharset())
	if err != nil {
		return err
	}
	var counts *accountv1.ImportPlayersResponse
	err = s.savePlayers(stream.Context(), file.profiles, func(b *book) (err error) {
		if counts, err = file.enterIn(b); request.GetPreview() {
			b.discard()
		}
		return err
	})
	if err != nil {
		return err
	}
	return stream.SendAndClose(counts)
}

func readPlayerFile(upload io.Reader, charset string) (*playerFile, error) {
	reader, err := sheet.Open(upload, sheet.Layout{Columns: importColumns, Charset: charset, MaxRows: maxImportRows})
	if err != nil {
		return nil, err
	}
	file := &playerFile{reader: reader}
	for row := range reader.Rows() {
		file.profiles, file.rows = append(file.profiles, profileIn(row.Cells, file.refuser(row.Number))), append(file.rows, row.Number)
	}
	return file, reader.Err()
}

func (f *playerFile) refuser(row int) refuser {
	return func(field, format string, args ...any) {
		f.reader.Refuse(row, slices.Index(importFields, field), format, args...)
	}
}

// profileIn reads a row, in which an empty cell keeps its value.
func profileIn(cells []string, refuse refuser) profile {
	cell := func(field string) *string {
		if text := cells[slices.Index(importFields, field)]; text != "" {
			return &text
		}
		return nil
	}
	p := profile{externalID: valueOf(cell(externalIDField)), name: cell(nameField), email: cell(emailField), phone: cell(phoneField)}
	if text := cell(levelField); text != nil {
		// Spreadsheets and scripts also write 2 as 2.0 or 2E+00.
		level, err := strconv.ParseFloat(width.Narrow.String(*text), 64)
		if p.level = new(int32(level)); err != nil || float64(*p.level) != level {
			refuse(levelField, "must be a whole number")
		}
	}
	if p.name == nil && p.email == nil && p.phone == nil && sheet.IsFooter(p.externalID) {
		refuse(externalIDField, "looks like a total or the end of a table, not a player; remove the row, or give it a name")
	}
	if !p.namesSomebody() {
		refuse(externalIDField, "is needed when the row has no mail address or phone number")
	}
	return p.normalised(refuse)
}

// enterIn applies the rows. A player may be listed twice only if the rows agree.
func (f *playerFile) enterIn(b *book) (*accountv1.ImportPlayersResponse, error) {
	counts, firstRow := new(accountv1.ImportPlayersResponse), map[*user]int{}
	for i, p := range f.profiles {
		u, added := b.findOrAdd(p)
		changed, takenField := b.apply(u, p)
		switch refuse := f.refuser(f.rows[i]); {
		case takenField != "":
			refuse(takenField, "belongs to another player")
		case changed && firstRow[u] != 0:
			refuse(p.claims()[0].field, "names the same player as row %d, with other details", firstRow[u])
		case added:
			counts.Added++
		case changed:
			counts.Updated++
		default:
			counts.Unchanged++
		}
		firstRow[u] = cmp.Or(firstRow[u], f.rows[i])
	}
	return counts, f.reader.Err()
}
