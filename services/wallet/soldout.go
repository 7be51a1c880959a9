package wallet

import (
	"context"
	"fmt"
	"hash/maphash"
	"log/slog"
	"slices"
	"time"

	"github.com/maypok86/otter/v2"
	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/loop"
)

// soldOutOffers refuses the crowd at a sold-out offer from memory. A buyer who retries must still
// get their first answer, so it keeps a hash of each exchange in the game, and lets those through.
// That list misses no buyer, since none can be added while the offer has no stock.
type soldOutOffers struct {
	db       *gorm.DB
	seed     maphash.Seed
	buyers   *otter.Cache[shelf, []uint64]
	failures *loop.Watch
}

// shelf is an offer at one level of stock. Stock only grows, and more of it is another shelf.
type shelf struct {
	gameID, offerID int64
	stock           int32
}

func shelfOf(o order) shelf { return shelf{o.GameID, o.offerID(), o.offer.GetStock()} }

func newSoldOutOffers(db *gorm.DB, log *slog.Logger) *soldOutOffers {
	return &soldOutOffers{
		db: db, seed: maphash.MakeSeed(), failures: loop.NewWatch(log, "remember sold-out offers"),
		buyers: otter.Must(&otter.Options[shelf, []uint64]{
			MaximumSize: 1000, ExpiryCalculator: otter.ExpiryAccessing[shelf, []uint64](time.Hour),
		}),
	}
}

// refuses reports whether the ledger is sure to refuse an exchange as sold out.
func (s *soldOutOffers) refuses(o order) bool {
	if o.offer == nil || o.offer.Stock == nil {
		return false
	}
	buyers, soldOut := s.buyers.GetIfPresent(shelfOf(o))
	_, bought := slices.BinarySearch(buyers, maphash.Bytes(s.seed, o.OnceKey))
	return soldOut && !bought
}

// remember notes that the order's offer has sold out. After a failure, the next refusal tries again.
func (s *soldOutOffers) remember(ctx context.Context, o order) {
	_, err := s.buyers.Get(ctx, shelfOf(o), otter.LoaderFunc[shelf, []uint64](s.readBuyers))
	s.failures.Note(ctx, err)
}

func (s *soldOutOffers) readBuyers(ctx context.Context, of shelf) (hashes []uint64, _ error) {
	// A digit follows the prefix, so this is all of its range.
	prefix := exchangesIn(of.gameID)
	rows, err := s.db.WithContext(ctx).Model(&entry{}).Select("once_key").
		Where("once_key > ? AND once_key < ?", []byte(prefix), []byte(prefix+"~")).Rows()
	if err != nil {
		return nil, fmt.Errorf("read the buyers: %w", err)
	}
	defer rows.Close()
	for rows.Next() {
		var key []byte
		if err := rows.Scan(&key); err != nil {
			return nil, fmt.Errorf("read a buyer: %w", err)
		}
		hashes = append(hashes, maphash.Bytes(s.seed, key))
	}
	slices.Sort(hashes)
	return hashes, rows.Err()
}
