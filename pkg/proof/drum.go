package proof

import "math/bits"

// drum holds tickets in the order of their holders. It is a Fenwick tree, so that
// drawing everyone from a large pool does not take quadratic time.
type drum struct {
	sums  []int64 // From 1.
	total int64
}

func newDrum(tickets []int32) *drum {
	d := &drum{sums: make([]int64, len(tickets)+1)}
	for holder, count := range tickets {
		d.add(holder, int64(count))
	}
	return d
}

func (d *drum) add(holder int, tickets int64) {
	d.total += tickets
	for i := holder + 1; i < len(d.sums); i += i & -i {
		d.sums[i] += tickets
	}
}

// holder returns who holds a ticket, counting both from 0.
func (d *drum) holder(ticket int64) (holder int) {
	for stride := 1 << bits.Len(uint(len(d.sums))); stride > 0; stride /= 2 {
		if next := holder + stride; next < len(d.sums) && d.sums[next] <= ticket {
			holder, ticket = next, ticket-d.sums[next]
		}
	}
	return holder
}
