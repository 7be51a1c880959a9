package account

import (
	"strings"
	"unicode/utf8"

	"github.com/flashdraw/flashdraw/pkg/contact"
)

const (
	maxNameRunes       = 100
	maxExternalIDRunes = 128
)

// The fields of a profile, as JSON names them.
const (
	externalIDField = "externalId"
	nameField       = "name"
	levelField      = "level"
	emailField      = "email"
	phoneField      = "phone"
)

// profile is what a caller says about a player. A field that is nil keeps its value.
type profile struct {
	externalID         string
	name, email, phone *string
	level              *int32
}

// refuser notes what is wrong with a field.
type refuser func(field, format string, args ...any)

// normalised returns the profile with one spelling of its address and number, and refuses what is wrong with it.
func (p profile) normalised(refuse refuser) profile {
	checkText(refuse, externalIDField, p.externalID, maxExternalIDRunes)
	if p.externalID != strings.TrimSpace(p.externalID) {
		refuse(externalIDField, "must not begin or end with a space")
	}
	checkText(refuse, nameField, valueOf(p.name), maxNameRunes)
	if valueOf(p.level) < 0 {
		refuse(levelField, "must be 0 or more")
	}
	p.email = respell(refuse, emailField, p.email, contact.Email)
	p.phone = respell(refuse, phoneField, p.phone, contact.Phone)
	return p
}

func (p profile) namesSomebody() bool {
	return p.externalID != "" || valueOf(p.email) != "" || valueOf(p.phone) != ""
}

func checkText(refuse refuser, field, text string, maxRunes int) {
	if utf8.RuneCountInString(text) > maxRunes {
		refuse(field, "must be at most %d characters", maxRunes)
	}
	if strings.ContainsRune(text, 0) {
		refuse(field, "must not hold a NUL character")
	}
}

func respell(refuse refuser, field string, text *string, spell func(string) (string, error)) *string {
	if text == nil {
		return nil
	}
	spelled, err := spell(*text)
	if err != nil {
		refuse(field, "%s", err)
	}
	return &spelled
}

func valueOf[T any](optional *T) (value T) {
	return valueOr(optional, value)
}

func valueOr[T any](optional *T, otherwise T) T {
	if optional == nil {
		return otherwise
	}
	return *optional
}
