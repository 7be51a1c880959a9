package raffle

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/flashdraw/flashdraw/pkg/lists"
	rafflev1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/raffle/v1"
	transferv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/transfer/v1"
	"github.com/flashdraw/flashdraw/pkg/sheet"
	"github.com/flashdraw/flashdraw/pkg/transfer"
)

// GetTemplate implements EntrantService. It has no sample row, which somebody would leave in the draw.
func (s *Service) GetTemplate(request *rafflev1.GetTemplateRequest, stream transfer.Download) error {
	header := englishHeader()
	if strings.HasPrefix(strings.ToLower(request.GetLanguage()), "zh") {
		header = chineseHeader
	}
	return sheet.Export(stream, request.GetFormat(), "roster", header, func(*sheet.Writer) error { return nil })
}

// ExportEntrants implements EntrantService.
func (s *Service) ExportEntrants(request *rafflev1.ExportEntrantsRequest, stream transfer.Download) error {
	var after int32
	header := append(englishHeader(), "absent", "receipt")
	return s.export(stream, request, "entrants", header, func(l *live) (rows [][]string, _ error) {
		entrants, err := l.page(after)
		for _, e := range entrants {
			rows = append(rows, []string{e.externalID, e.name, e.group, e.email, e.phone, fmt.Sprint(e.tickets), yes(e.absent), l.keys.receipt(e)})
			after = e.number
		}
		return rows, err
	})
}

// ExportResults implements StageService.
func (s *Service) ExportResults(request *rafflev1.ExportResultsRequest, stream transfer.Download) error {
	var after unitKey
	header := []string{"id", "name", "group", "email", "phone", "prize", "tier", "tier name", "round", "manual", "hit", "time"}
	return s.export(stream, request, "results", header, func(l *live) (rows [][]string, _ error) {
		winners, err := findWinners(after.follow(l.standing()).Limit(batchRows))
		if err != nil {
			return nil, err
		}
		prizes, err := l.prizes()
		if err != nil {
			return nil, err
		}
		entrants, err := l.lookUp(lists.Map(winners, winnerRow.entrantID))
		for _, w := range winners {
			e, p := entrants[w.EntrantID], prizes[slices.IndexFunc(prizes, func(p prize) bool { return p.ID == w.PrizeID })]
			rows = append(rows, []string{
				w.ExternalID, w.Name, w.GroupName, e.email, e.phone, p.Name, fmt.Sprint(p.Tier), p.TierName,
				fmt.Sprint(w.RoundID), yes(w.IsManual), w.hitID(), w.WinTime.UTC().Format(time.RFC3339),
			})
			after = w.key()
		}
		return rows, err
	})
}

type exportRequest interface {
	GetGameId() int64
	GetFormat() transferv1.Format
}

// export streams what next returns, until that is nothing. Each page has a
// transaction of its own, so that a slow download holds no connection.
func (s *Service) export(stream transfer.Download, request exportRequest, name string, header []string, next func(*live) ([][]string, error)) error {
	if err := s.expectLive(stream.Context(), request.GetGameId()); err != nil {
		return err
	}
	return sheet.Export(stream, request.GetFormat(), fmt.Sprintf("%s-%d", name, request.GetGameId()), header, func(w *sheet.Writer) error {
		for {
			rows, err := read(stream.Context(), s, request.GetGameId(), next)
			if err != nil || len(rows) == 0 {
				return err
			}
			for _, row := range rows {
				if err := w.Row(row...); err != nil {
					return err
				}
			}
		}
	})
}

func yes(so bool) string {
	if so {
		return "yes"
	}
	return ""
}
