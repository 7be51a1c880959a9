package e2e

import (
	"context"
	"os/exec"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/flashdraw/flashdraw/tests/rig"
	"github.com/flashdraw/flashdraw/tests/stack"
	"github.com/flashdraw/flashdraw/tests/stack/proc"
)

// requireFails runs a command that must give up by itself, and returns its message.
func requireFails(t *testing.T, settings rig.Settings, args ...string) string {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	// Should the command start after all, it must not take the default port.
	output, err := rig.Run(ctx, rig.Settings{"FLASHDRAW_LISTEN": proc.FreeAddr()}.With(settings), args...)

	var exit *exec.ExitError
	require.ErrorAs(t, err, &exit, output)
	require.Positive(t, exit.ExitCode(), output)
	require.NotContains(t, output, "goroutine ", "it panicked")
	return output
}

func TestServeListsEveryMissingSetting(t *testing.T) {
	t.Parallel()
	message := requireFails(t, nil, "serve")

	for _, name := range []string{"FLASHDRAW_SECRET", "FLASHDRAW_MYSQL", "FLASHDRAW_REDIS", "FLASHDRAW_KAFKA"} {
		require.Contains(t, message, name)
	}
}

func TestServeListsEveryWrongSettingAndNoSecret(t *testing.T) {
	t.Parallel()
	wrong := rig.Settings{
		"FLASHDRAW_SECRET":     "hunter2",
		"FLASHDRAW_ADMIN_KEY":  "hunter2",
		"FLASHDRAW_MYSQL":      "root:hunter2@no slash",
		"FLASHDRAW_REDIS":      "tcp://:hunter2@127.0.0.1:no-port",
		"FLASHDRAW_KAFKA":      "no port",
		"FLASHDRAW_LISTEN":     "no port",
		"FLASHDRAW_KEEP_ENDED": "a while",
	}

	message := requireFails(t, wrong, "serve")

	for name := range wrong {
		require.Contains(t, message, name)
	}
	require.NotContains(t, message, "hunter2")
}

func TestServeAsksOnlyForWhatItsServicesNeed(t *testing.T) {
	t.Parallel()
	message := requireFails(t, rig.Settings{"FLASHDRAW_SECRET": stack.NewSecret()}, "serve", "gateway", "draw")

	require.Contains(t, message, "FLASHDRAW_REDIS")
	require.Contains(t, message, "FLASHDRAW_UPSTREAM")
	require.NotContains(t, message, "FLASHDRAW_MYSQL")
}

func TestServeNamesAnUnknownService(t *testing.T) {
	t.Parallel()
	require.Contains(t, requireFails(t, nil, "serve", "gatway"), "gatway")
}
