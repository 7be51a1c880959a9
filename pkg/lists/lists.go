// Package lists has what the standard slices package lacks.
package lists

// Map returns what convert makes of each item, in their order.
func Map[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}
