// Package contact gives each mail address and phone number one spelling, so that
// they can be compared. Its errors never quote the input, and read on from a field's name.
package contact

import (
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// clean undoes what keyboards and pasting add: full-width forms, invisible marks, and spaces at the ends.
func clean(text string) string {
	return strings.TrimSpace(without(width.Fold.String(text), func(r rune) bool { return unicode.Is(unicode.Cf, r) }))
}

func without(text string, unwanted func(rune) bool) string {
	return strings.Join(strings.FieldsFunc(text, unwanted), "")
}
