package raffle

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
)

func rosterOf(people []person) (roster []known) {
	for i, p := range people {
		roster = append(roster, entrant{person: p, number: int32(i + 1)}.known())
	}
	return roster
}

func TestFirstSharedClueDecides(t *testing.T) {
	roster := rosterOf([]person{
		{externalID: "1", name: "Mei", email: "mei@example.com", phone: "13800138000"},
		{name: "张伟", group: "Sales"}, {name: "张伟", group: "IT"}, {name: "张伟", group: "IT"},
	})
	for name, c := range map[string]struct {
		people []person
		want   []int32
	}{
		"id, under a new name":      {[]person{{externalID: "1", name: "May"}}, []int32{1}},
		"mail":                      {[]person{{name: "May", email: "mei@example.com"}}, []int32{1}},
		"phone":                     {[]person{{name: "May", phone: "13800138000"}}, []int32{1}},
		"a shared mail, another id": {[]person{{externalID: "2", name: "Mei", email: "mei@example.com"}}, []int32{0}},
		"a namesake with a phone":   {[]person{{name: "Mei", phone: "13900139000"}}, []int32{0}},
		"a name alone":              {[]person{{name: "MEI"}}, []int32{1}},
		"an id for a name alone":    {[]person{{externalID: "7", name: "张伟", group: "ｉｔ"}}, []int32{3}},
		"another group":             {[]person{{name: "张伟", group: "HR"}}, []int32{0}},
		"occurrences":               {slices.Repeat([]person{{name: "张伟", group: "IT"}}, 3), []int32{3, 4, 0}},
		"the better match first":    {[]person{{name: "张伟"}, {name: "张伟", group: "Sales"}}, []int32{3, 2}},
	} {
		require.Equal(t, c.want, match(c.people, roster), name)
	}
}

// somePeople draws from so few values that most lists have namesakes and shared contacts.
func somePeople(random *rand.Rand) []person {
	one := func(values ...string) string { return values[random.IntN(len(values))] }
	people := make([]person, random.IntN(7))
	for i := range people {
		people[i] = person{
			externalID: one("", "", "", "1", "2", "3"), name: one("a", "b"), group: one("", "x", "y"),
			email: one("", "", "", "m", "n"), phone: one("", "", "", "p", "q"),
		}
	}
	return people
}

func TestRepeatedImportAddsNobody(t *testing.T) {
	for seed := range uint64(5000) {
		random := rand.New(rand.NewPCG(seed, 0))
		var roster []person
		for range 3 {
			file := somePeople(random)
			if len(doubles(file)) > 0 {
				continue
			}
			for i, number := range match(file, rosterOf(roster)) {
				if number == 0 {
					roster = append(roster, file[i])
				} else {
					roster[number-1] = roster[number-1].updatedBy(file[i])
				}
			}
			again := match(file, rosterOf(roster))
			require.NotContains(t, again, int32(0), "seed %d: %+v on %+v", seed, file, roster)
			require.Len(t, slices.Compact(slices.Sorted(slices.Values(again))), len(file), "seed %d", seed)
		}
	}
}
