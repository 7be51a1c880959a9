package sheet

import "regexp"

var footer = regexp.MustCompile("(?i)^((grand |sub)?totals?|sum|[合总總小][计計]|共.*[人条])[:：]?$|^```")

// IsFooter reports whether a cell reads like a total, or like the end of a table pasted from a chat.
func IsFooter(cell string) bool {
	return footer.MatchString(cell)
}
