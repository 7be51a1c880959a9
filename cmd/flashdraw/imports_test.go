package main

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestOnlyTheCommandImportsAService(t *testing.T) {
	const module = "github.com/flashdraw/flashdraw/"
	listed, err := exec.CommandContext(t.Context(), "go", "list", "-f", "{{.ImportPath}} {{join .Imports \" \"}}", module+"pkg/...", module+"services/...").Output()
	require.NoError(t, err)
	require.Contains(t, string(listed), module+"services/draw ")

	serviceOf := func(path string) string {
		rest, isService := strings.CutPrefix(path, module+"services/")
		if !isService {
			return ""
		}
		name, _, _ := strings.Cut(rest, "/")
		return name
	}
	for line := range strings.Lines(string(listed)) {
		paths := strings.Fields(line)
		for _, imported := range paths[1:] {
			require.Contains(t, []string{"", serviceOf(paths[0])}, serviceOf(imported), "%s imports %s", paths[0], imported)
		}
	}
}
