// Package alias picks by integer weight in constant time. It works in integers
// throughout, so the odds are exact however far apart the weights are.
package alias

// Table has one column for each weight. Every column holds the same amount,
// made up of its own weight and at most one other.
type Table struct {
	total   int64
	columns []column
}

type column struct {
	own   int64
	other int
}

// New returns the table for some weights, which are not negative. If all are 0, they count as equal.
func New(weights []int64) Table {
	t := Table{columns: make([]column, len(weights))}
	for _, weight := range weights {
		t.total += weight
	}
	var short, tall []int
	for i, weight := range weights {
		t.columns[i] = column{own: weight * int64(len(weights)), other: i}
		if t.columns[i].own < t.total {
			short = append(short, i)
		} else {
			tall = append(tall, i)
		}
	}
	// Fill each short column from a tall one. The sums are exact, so a tall one is always left.
	for ; len(short) > 0; short = short[1:] {
		low, high := &t.columns[short[0]], &t.columns[tall[0]]
		low.other = tall[0]
		if high.own -= t.total - low.own; high.own < t.total {
			short, tall = append(short, tall[0]), tall[1:]
		}
	}
	return t
}

// Pick returns the index of a weight. below returns a random integer from 0 to n-1.
func (t Table) Pick(below func(n int64) int64) int {
	i := int(below(int64(len(t.columns))))
	if t.total == 0 || below(t.total) < t.columns[i].own {
		return i
	}
	return t.columns[i].other
}
