package campaign

import (
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestPriceIsReadExactlyOrRefused(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{"": "", "0": "0.00", "19.9": "19.90", "19.900": "19.90", "007.05": "7.05"} {
		cents, err := parsePrice(" " + text + " ")
		require.NoError(t, err, text)
		require.Equal(t, want, formatPrice(cents))
	}
	for _, text := range []string{"-1", "1.005", "1,50", "1e3", "¥5", "NaN", "9999999999999"} {
		require.Error(t, errOf(parsePrice(text)), text)
	}
}

func TestEveryPriceSurvivesTheRoundTrip(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		want := rapid.Int64Range(0, 99_999_999_999_999).Draw(t, "cents")
		got, err := parsePrice(formatPrice(&want))
		require.NoError(t, err)
		require.Equal(t, want, *got)
	})
}
