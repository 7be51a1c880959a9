package e2e

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"testing"
)

// app is shared by every test that needs neither its own settings nor a restart.
var app *App

func TestMain(m *testing.M) {
	// Most tests wait rather than compute, so more of them than there are cores may run at once.
	if err := flag.Set("test.parallel", "8"); err != nil {
		log.Fatal(err)
	}
	if err := runSuite(m); err != nil {
		log.Fatal(err)
	}
}

func runSuite(m *testing.M) error {
	dir, err := os.MkdirTemp("", "flashdraw-e2e-")
	if err != nil {
		return err
	}
	if app, err = startApp(context.Background(), dir, nil); err != nil {
		return err
	}
	failed := m.Run() != 0
	if err := app.close(); err != nil {
		return err
	}
	if failed {
		return fmt.Errorf("the shared app's log is in %s", dir)
	}
	return os.RemoveAll(dir)
}
