package account

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestNoProfilesMakeTwoPlayersShareAValue(t *testing.T) {
	few := rapid.SampledFrom([]string{"", "a", "b", "c"})
	profiles := rapid.SliceOf(rapid.Custom(func(t *rapid.T) profile {
		return profile{externalID: few.Draw(t, "id"), email: rapid.Ptr(few, true).Draw(t, "email"), phone: rapid.Ptr(few, true).Draw(t, "phone")}
	}))
	rapid.Check(t, func(t *rapid.T) {
		b := newBook(time.Time{})
		stored := b.enter(&user{ID: 1, ExternalID: "a", Email: "b", Phone: "c"})

		for _, p := range profiles.Draw(t, "profiles") {
			u, _ := b.findOrAdd(p)
			was := *u
			if _, takenField := b.apply(u, p); takenField != "" {
				require.Equal(t, was, *u)
			} else {
				require.Subset(t, claimsOf(u.ExternalID, u.Email, u.Phone), p.claims())
			}
		}

		seen := map[claim]bool{}
		for _, u := range append(b.added, stored) {
			for _, c := range claimsOf(u.ExternalID, u.Email, u.Phone) {
				require.False(t, seen[c], c)
				seen[c] = true
			}
		}
	})
}
