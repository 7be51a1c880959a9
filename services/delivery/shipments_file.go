package delivery

import (
	"io"
	"strings"
	"unicode/utf8"

	"github.com/flashdraw/flashdraw/pkg/sheet"
)

const (
	maxShipmentsPerImport = 100_000
	// maxParcelRunes bounds a carrier's name and a tracking number.
	maxParcelRunes = 100
	// hitMark goes before a hit's id in an export, since a spreadsheet would take 4-17-1 for a date.
	hitMark = "#"
)

// The places of shipmentColumns.
const (
	hitColumn = iota
	carrierColumn
	trackingColumn
)

var shipmentColumns = []sheet.Column{
	hitColumn:     sheet.Column{Name: "hit id", Aliases: []string{"hit", "id", "中奖编号", "中奖id", "订单号", "订单编号"}}.Required(),
	carrierColumn: {Name: "carrier", Aliases: []string{"courier", "shipper", "快递公司", "物流公司", "承运商", "快递"}},
	trackingColumn: sheet.Column{Name: "tracking number", Exact: true, Aliases: []string{
		"tracking", "tracking no", "tracking id", "tracking code", "waybill", "快递单号", "物流单号", "运单号", "单号",
	}}.Required(),
}

type parcel struct {
	carrier, trackingNumber string
}

type shipment struct {
	row   int
	hitID string
	parcel
}

// shipmentFile is a file's shipments, one for each hit. Its Reader collects the rows that are refused.
type shipmentFile struct {
	*sheet.Reader
	shipments []shipment
	// skipped counts the rows without a tracking number, and repeated those that say again what another said.
	skipped, repeated int32
}

func readShipments(file io.Reader, charset string) (*shipmentFile, error) {
	rows, err := sheet.Open(file, sheet.Layout{Columns: shipmentColumns, Charset: charset, MaxRows: maxShipmentsPerImport})
	if err != nil {
		return nil, err
	}
	read, seen := &shipmentFile{Reader: rows}, map[string]shipment{}
	for row := range rows.Rows() {
		this := shipment{row.Number, strings.TrimPrefix(row.Cells[hitColumn], hitMark),
			parcel{oneLine(row.Cells[carrierColumn]), oneLine(row.Cells[trackingColumn])}}
		switch first, repeated := seen[this.hitID]; {
		case this.trackingNumber == "":
			read.skipped++
		case utf8.RuneCountInString(this.carrier) > maxParcelRunes:
			rows.Refuse(row.Number, carrierColumn, "is longer than %d characters", maxParcelRunes)
		case utf8.RuneCountInString(this.trackingNumber) > maxParcelRunes:
			rows.Refuse(row.Number, trackingColumn, "is longer than %d characters", maxParcelRunes)
		case this.hitID == "":
			rows.Refuse(row.Number, hitColumn, "is empty")
		case !repeated:
			read.shipments, seen[this.hitID] = append(read.shipments, this), this
		case first.parcel == this.parcel:
			read.repeated++
		default:
			rows.Refuse(row.Number, hitColumn, "is in row %d too, with another parcel", first.row)
		}
	}
	return read, rows.Err()
}
