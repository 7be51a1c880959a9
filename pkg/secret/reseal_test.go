package secret

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/flashdraw/flashdraw/pkg/database/dbtest"
)

func secretOf(t *testing.T, letter string) Secret {
	t.Helper()
	s, err := Parse(strings.Repeat(letter, MinLength))
	require.NoError(t, err)
	return s
}

func TestBoxOpensOnlyWhatItSealed(t *testing.T) {
	box, plain := secretOf(t, "a").Box("phone"), []byte("13800138000")
	sealed := box.Seal(plain)
	require.NotEqual(t, sealed, box.Seal(plain))

	for _, other := range []Box{secretOf(t, "b").Box("phone"), secretOf(t, "a").Box("address")} {
		_, err := other.Open(sealed)
		require.ErrorIs(t, err, ErrWrongSecret)
		require.NotEqual(t, box.Hash(plain), other.Hash(plain))
	}
}

type note struct {
	Shelf  []byte
	Place  int
	Sealed []byte
	Hash   []byte
}

func TestResealCoversEveryPageOfACompoundKey(t *testing.T) {
	db, old, next := dbtest.Open(t), secretOf(t, "a"), secretOf(t, "b")
	require.NoError(t, db.Exec("CREATE TABLE notes (shelf VARBINARY(8), place INT, sealed BLOB, hash BLOB, PRIMARY KEY (shelf, place))").Error)
	column := Column{Table: "notes", Key: []string{"shelf", "place"}, Sealed: "sealed", Hash: "hash", Purpose: "note"}
	notes := []note{{Shelf: []byte("empty")}}
	for i := range resealRows + 10 {
		notes = append(notes, note{Shelf: []byte{0xff, byte(i % 3)}, Place: i, Sealed: old.Box("note").Seal(fmt.Append(nil, i))})
	}
	require.NoError(t, db.Create(notes).Error)

	_, err := next.WithPrevious(secretOf(t, "c")).Reseal(t.Context(), db, column)
	require.ErrorIs(t, err, ErrWrongSecret)
	for _, want := range []int{resealRows + 10, 0} {
		resealed, err := next.WithPrevious(old).Reseal(t.Context(), db, column)
		require.NoError(t, err)
		require.Equal(t, want, resealed)
	}

	require.NoError(t, db.Where("LENGTH(sealed) > 0").Find(&notes).Error)
	require.Len(t, notes, resealRows+10)
	for _, n := range notes {
		plain, err := next.Box("note").Open(n.Sealed)
		require.NoError(t, err)
		require.Equal(t, strconv.Itoa(n.Place), string(plain))
		require.Equal(t, next.Box("note").Hash(plain), n.Hash)
	}
}
