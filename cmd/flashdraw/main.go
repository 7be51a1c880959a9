// Command flashdraw runs the prize-draw platform: all of it in one process with
// embedded stores, or any of its services on Redis, Kafka and MySQL.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/redis/go-redis/v9/logging"
	"github.com/spf13/cobra"
)

func main() {
	logging.Disable() // go-redis would print errors that it also returns.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // A second signal ends the process at once.

	root := &cobra.Command{
		Use:           "flashdraw",
		Short:         "A self-hosted prize-draw platform",
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	root.AddCommand(devCommand(), serveCommand(), migrateCommand(), adminCommand(), secretCommand(), verifyCommand())
	if err := root.ExecuteContext(ctx); err != nil {
		fmt.Fprintln(os.Stderr, "flashdraw:", err)
		os.Exit(1)
	}
}
