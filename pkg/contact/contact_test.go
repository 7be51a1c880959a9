package contact

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestEverySpellingOfANumberGivesOne(t *testing.T) {
	for want, spellings := range map[string][]string{
		"13800138000": {
			"13800138000", "+8613800138000", "+86 138-0013-8000", "0086 138 0013 8000", "8613800138000", "(+86) 138.0013.8000",
			"＋８６　１３８００１３８０００", "\u202d138\u00a00013\u20118000\u202c", "'13800138000",
		},
		"01012345678":   {"010-12345678", "+86 10 1234 5678", "+86 (010) 12345678"},
		"+14155550123":  {"+1 (415) 555-0123", "001 415 555 0123"},
		"+442079460000": {"+44 (0)20 7946 0000"},
		"":              {"", " \t"},
	} {
		for _, spelling := range spellings {
			got, err := Phone(spelling)
			require.NoError(t, err, spelling)
			require.Equal(t, want, got, spelling)
		}
	}
}

func TestWhatIsNoNumberIsRefused(t *testing.T) {
	for _, text := range []string{"1380013800", "138001380001", "+86138", "+8612345678", "4155550123", "call me", "-", "138****8000"} {
		_, err := Phone(text)
		require.ErrorIs(t, err, errPhone, text)
	}
	_, err := Phone("1.38E+10")
	require.ErrorIs(t, err, errScientific)
}

func TestNormalNumberIsItsOwnNormalForm(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		once, _ := Phone(rapid.StringMatching(`(\+|00|0|\+86|86)?[0-9]{7,13}`).Draw(t, "number"))
		twice, err := Phone(once)
		require.NoError(t, err)
		require.Equal(t, once, twice)
	})
}

func TestEverySpellingOfAnAddressGivesOne(t *testing.T) {
	for _, spelling := range []string{"li.lei+x@example.com", " Li.Lei+X@EXAMPLE.com\n", "li.lei+x＠example．com", "\u200bli.lei+x@example.com"} {
		got, err := Email(spelling)
		require.NoError(t, err, spelling)
		require.Equal(t, "li.lei+x@example.com", got)
	}
}

func TestWhatIsNotOneBareAddressIsRefused(t *testing.T) {
	for _, text := range []string{
		"lei", "lei@", "lei@host", "Lei <lei@example.com>", "a@example.com, b@example.com", "a@example.com\r\nBcc: b@example.com",
		"li lei@example.com", "lei@[192.0.2.1]", strings.Repeat("a", 250) + "@example.com",
	} {
		_, err := Email(text)
		require.ErrorIs(t, err, errEmail, text)
	}
}

func TestMaskedNameShowsAtMostOneLetter(t *testing.T) {
	for name, want := range map[string]string{"李雷": "李***", "Han Meimei": "H***", "李": "***", "": "***"} {
		require.Equal(t, want, MaskName(name))
	}
}
