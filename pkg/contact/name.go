package contact

import "strings"

// MaskName shows the first letter of a name that has more than one, and hides its length.
func MaskName(name string) string {
	if letters := []rune(strings.TrimSpace(name)); len(letters) > 1 {
		return string(letters[0]) + "***"
	}
	return "***"
}
