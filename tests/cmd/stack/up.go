package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/flashdraw/flashdraw/tests/stack"
)

const envFile = "env"

// up leaves a whole stack alone. Otherwise it starts every server on a free port, with the data that it had.
func up(ctx context.Context, dir string) error {
	env := filepath.Join(dir, envFile)
	if _, err := os.Stat(env); err != nil || len(runningPids(dir)) < len(serverNames) {
		if err := down(ctx, dir); err != nil {
			return err
		}
		if err := start(ctx, dir); err != nil {
			return errors.Join(err, down(context.WithoutCancel(ctx), dir))
		}
	}
	fmt.Println("The stack is up. Load its settings with: .", env)
	return nil
}

func start(ctx context.Context, dir string) error {
	options := stack.Options{Dir: dir, Detached: true}
	stores, err := stack.Start(ctx, options)
	if err != nil {
		return err
	}
	if err := savePids(stores.Redis.Server, stores.MySQL.Server, stores.Kafka.Server); err != nil {
		return err
	}
	mailpit, err := stack.StartMailpit(ctx, options.In("mailpit"))
	if err != nil {
		return err
	}
	if err := savePids(mailpit.Server); err != nil {
		return err
	}
	settings := stores.Stores().Settings()
	settings["FLASHDRAW_SMTP"], settings["MAILPIT_URL"] = mailpit.URL(), mailpit.WebURL
	// The secrets outlive a restart, as does the data that they encrypt.
	for name, file := range map[string]string{"FLASHDRAW_SECRET": "secret", "FLASHDRAW_ADMIN_KEY": "admin-key"} {
		if settings[name], err = stack.KeptSecret(filepath.Join(dir, file)); err != nil {
			return err
		}
	}
	return writeEnv(filepath.Join(dir, envFile), settings)
}

// writeEnv writes a shell file. No value holds a quote, since each is an address or generated text.
func writeEnv(path string, settings map[string]string) error {
	var lines []string
	for _, name := range slices.Sorted(maps.Keys(settings)) {
		lines = append(lines, fmt.Sprintf("export %s='%s'\n", name, settings[name]))
	}
	return os.WriteFile(path, []byte(strings.Join(lines, "")), 0o600)
}
