package account

import (
	"cmp"
	"slices"
	"time"
)

// book works out, with no I/O, what some profiles do to the players whom they name or clash with.
type book struct {
	now time.Time
	// owners keeps a value that its owner gives up, so that the order of writes does not matter.
	owners map[claim]*user
	// before has each player who was stored already, as they were.
	before map[int64]user
	known  map[int64]*user
	added  []*user
}

// claim is a value that only one player may have.
type claim struct {
	field, value string
}

func claimsOf(externalID, email, phone string) (claims []claim) {
	for _, c := range [...]claim{{externalIDField, externalID}, {emailField, email}, {phoneField, phone}} {
		if c.value != "" {
			claims = append(claims, c)
		}
	}
	return claims
}

func (p profile) claims() []claim { return claimsOf(p.externalID, valueOf(p.email), valueOf(p.phone)) }

func newBook(now time.Time) *book {
	return &book{now: now, owners: map[claim]*user{}, before: map[int64]user{}, known: map[int64]*user{}}
}

// enter adds a stored player, and returns the book's one copy of them.
func (b *book) enter(stored *user) *user {
	if u := b.known[stored.ID]; u != nil {
		return u
	}
	u := *stored
	b.before[u.ID], b.known[u.ID] = u, &u
	for _, c := range claimsOf(u.ExternalID, u.Email, u.Phone) {
		b.owners[c] = &u
	}
	return &u
}

// unowned returns the profiles' values in one field whose owners, if they have any, are yet to be entered.
func (b *book) unowned(profiles []profile, field string) (values []string) {
	for _, p := range profiles {
		for _, c := range p.claims() {
			if c.field == field && b.owners[c] == nil {
				values = append(values, c.value)
			}
		}
	}
	return values
}

func (b *book) add() *user {
	u := &user{Role: playerRole, State: active, CreateTime: b.now}
	b.added = append(b.added, u)
	return u
}

// findOrAdd returns the player whom a profile names: by its externalId if it has one, or else by its address or number.
func (b *book) findOrAdd(p profile) (u *user, added bool) {
	for _, c := range p.claims() {
		if owner := b.owners[c]; owner != nil {
			return owner, false
		}
		if c.field == externalIDField {
			break
		}
	}
	return b.add(), true
}

// apply gives a player a profile, unless one of its fields is another player's.
func (b *book) apply(u *user, p profile) (changed bool, takenField string) {
	claims := p.claims()
	for _, c := range claims {
		if owner := b.owners[c]; owner != nil && owner != u {
			return false, c.field
		}
	}
	for _, c := range claims {
		b.owners[c] = u
	}
	was := *u
	u.ExternalID = cmp.Or(u.ExternalID, p.externalID)
	u.Name, u.Level = valueOr(p.name, u.Name), valueOr(p.level, u.Level)
	u.Email, u.Phone = valueOr(p.email, u.Email), valueOr(p.phone, u.Phone)
	return differ(&was, u), ""
}

// updated returns the stored players who now differ from their rows, by id, so that writers lock them in one order.
func (b *book) updated() (updated []*user) {
	for _, u := range b.known {
		if was := b.before[u.ID]; differ(&was, u) {
			updated = append(updated, u)
		}
	}
	slices.SortFunc(updated, func(a, b *user) int { return cmp.Compare(a.ID, b.ID) })
	return updated
}

// discard leaves nothing to write.
func (b *book) discard() {
	*b = *newBook(b.now)
}

func differ(a, b *user) bool {
	return a.Name != b.Name || a.Level != b.Level || a.Email != b.Email || a.Phone != b.Phone
}
