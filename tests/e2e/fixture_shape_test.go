package e2e

import (
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/flashdraw/flashdraw/tests/rig"
)

// requireShape requires a body to hold the JSON that is wanted, with the same types. Objects may have
// further fields. Three strings are wildcards: "<text>", "<id>" for digits, and "<time>" for RFC 3339.
func requireShape(t *testing.T, response *rig.Response, want string, args ...any) {
	t.Helper()
	var wanted, got any
	require.NoError(t, json.Unmarshal(fmt.Appendf(nil, want, args...), &wanted))
	require.NoError(t, json.Unmarshal(response.Body, &got), "%s", response.Body)
	require.Contains(t, response.Header.Get("Content-Type"), "application/json")
	matchShape(t, string(response.Body)+" at $", wanted, got)
}

func matchShape(t *testing.T, place string, want, got any) {
	t.Helper()
	require.IsType(t, want, got, place)
	switch want := want.(type) {
	case map[string]any:
		for name, value := range want {
			matchShape(t, place+"."+name, value, got.(map[string]any)[name])
		}
	case []any:
		require.Len(t, got, len(want), place)
		for i, value := range want {
			matchShape(t, fmt.Sprintf("%s[%d]", place, i), value, got.([]any)[i])
		}
	default:
		matchValue(t, place, want, got)
	}
}

func matchValue(t *testing.T, place string, want, got any) {
	t.Helper()
	switch want {
	case "<text>":
		require.NotEmpty(t, got, place)
	case "<id>":
		require.Regexp(t, `^[1-9]\d*$`, got, place)
	case "<time>":
		_, err := time.Parse(time.RFC3339, got.(string))
		require.NoError(t, err, place)
	default:
		require.Equal(t, want, got, place)
	}
}
