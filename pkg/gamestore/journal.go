package gamestore

import (
	"context"
	"iter"
	"strconv"

	"github.com/redis/go-redis/v9"

	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
)

const journalPage = 200

// Journal yields an epoch's unsent entries in pages, oldest first. It reads them
// whether or not the epoch is trusted: an entry that survives did happen.
func (s *Store) Journal(ctx context.Context, epoch Epoch) iter.Seq2[[]*drawv1.Entry, error] {
	return func(yield func([]*drawv1.Entry, error) bool) {
		for from := int64(1); ; {
			// Not XRangeN, which would lose the order of an entry's fields.
			read := redis.NewSliceCmd(ctx, "XRANGE", s.keys.journal(epoch), from, "+", "COUNT", journalPage)
			if err := s.client.Process(ctx, read); err != nil {
				yield(nil, outage(err))
				return
			}
			entries, err := readStream(epoch, read.Val())
			if len(read.Val()) == 0 || !yield(entries, err) || len(entries) < journalPage {
				return
			}
			from = entries[len(entries)-1].GetSeq() + 1
		}
	}
}

// Forget deletes entries from their journals. Kafka must have acknowledged them.
func (s *Store) Forget(ctx context.Context, entries []*drawv1.Entry) error {
	ids := map[Epoch][]string{}
	for _, entry := range entries {
		epoch := Epoch{entry.GetGameId(), entry.GetEpoch()}
		ids[epoch] = append(ids[epoch], strconv.FormatInt(entry.GetSeq(), 10)+"-0")
	}
	_, err := s.client.Pipelined(ctx, func(pipe redis.Pipeliner) error {
		for epoch, ids := range ids {
			pipe.XDel(ctx, s.keys.journal(epoch), ids...)
		}
		return nil
	})
	return outage(err)
}
