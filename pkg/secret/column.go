package secret

// Column declares where sealed values are stored, so that a rotation finds them.
// A row may hold NULL or no bytes in place of a value.
type Column struct {
	Table string
	// Key lists the columns of the primary key. It is just "id" when left out.
	Key []string
	// Sealed is the column that holds the result of Box.Seal.
	Sealed string
	// Hash, if there is one, is the column that holds Box.Hash of the same bytes.
	Hash string
	// Purpose names the Box.
	Purpose string
}
