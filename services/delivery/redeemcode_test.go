package delivery

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/text/width"
	"pgregory.net/rapid"
)

func TestRedeemCodeIsReadHoweverItIsTyped(t *testing.T) {
	t.Parallel()
	require.Equal(t, "0000-0123-0042", redeemCode{123, 42}.String())
	rapid.Check(t, func(t *rapid.T) {
		code := redeemCode{rapid.Int32Range(0, pins-1).Draw(t, "pin"), rapid.Int64Min(1).Draw(t, "id")}
		typed := strings.ReplaceAll(code.String(), "-", rapid.SampledFrom([]string{"-", "", " ", " – "}).Draw(t, "separator"))
		if rapid.Bool().Draw(t, "full width") {
			typed = width.Widen.String(typed)
		}
		read, ok := parseRedeemCode(typed + "\n")
		require.True(t, ok, typed)
		require.Equal(t, code, read)
	})
	for _, typed := range []string{"", "1234-5678", "1234-5678-00x2", "+234-5678-0042", "1234-5678-" + strings.Repeat("9", 20)} {
		_, ok := parseRedeemCode(typed)
		require.False(t, ok, typed)
	}
}
