package rig

import (
	"context"
	"maps"
	"os"
	"os/exec"
	"slices"
	"strings"
)

// Settings are environment variables by name, such as FLASHDRAW_NAMESPACE.
type Settings map[string]string

// With returns a copy in which overrides take precedence.
func (s Settings) With(overrides Settings) Settings {
	merged := Settings{}
	maps.Copy(merged, s)
	maps.Copy(merged, overrides)
	return merged
}

// environ is the caller's environment with these as its only flashdraw settings, so that
// nothing exported in the shell leaks into a test. An empty value leaves its setting out.
func (s Settings) environ() []string {
	env := slices.DeleteFunc(os.Environ(), func(entry string) bool { return strings.HasPrefix(entry, "FLASHDRAW_") })
	for name, value := range s {
		if value != "" {
			env = append(env, name+"="+value)
		}
	}
	return env
}

// Run runs a flashdraw command to its end, and returns all that it printed.
// The error is an *exec.ExitError if the command failed.
func Run(ctx context.Context, settings Settings, args ...string) (string, error) {
	binary, err := Binary()
	if err != nil {
		return "", err
	}
	cmd := exec.CommandContext(ctx, binary, args...)
	cmd.Env = settings.environ()
	output, err := cmd.CombinedOutput()
	return string(output), err
}
