package main

import (
	"context"
	"fmt"
	"io"

	"github.com/spf13/cobra"
	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/secret"
)

func secretCommand() *cobra.Command {
	rotate := &cobra.Command{
		Use:   "rotate",
		Short: "Bring all encrypted data under the current secret",
		Long: "Bring all encrypted data under the current secret.\nRun it once every process has the new " + rootSecret.variable() +
			", and the old one as " + previousSecret.variable() + ".\nIt is safe while they serve, and to run again.",
		Args: cobra.NoArgs,
	}
	runOnDatabase(rotate, []anySetting{rootSecret, previousSecret}, func(command *cobra.Command, db *gorm.DB, given *settings) error {
		given.require(rootSecret, "give the new secret")
		given.require(previousSecret, "give the secret that is being replaced")
		if err := given.err(); err != nil {
			return err
		}
		joinSecrets(given)
		return resealAll(command.Context(), db, rootSecret.in(given), command.OutOrStdout())
	})
	command := &cobra.Command{Use: "secret", Short: "Manage " + rootSecret.variable()}
	command.AddCommand(rotate)
	return command
}

// joinSecrets makes the root secret accept what was made under the previous one, for every service that is handed it.
func joinSecrets(given *settings) {
	given.values[rootSecret.variable()] = rootSecret.in(given).WithPrevious(previousSecret.in(given))
}

func resealAll(ctx context.Context, db *gorm.DB, root secret.Secret, report io.Writer) error {
	for _, s := range allServices() {
		for _, column := range s.sealed {
			count, err := root.Reseal(ctx, db, column)
			if err != nil {
				return err
			}
			fmt.Fprintf(report, "%s.%s: %d resealed\n", column.Table, column.Sealed, count)
		}
	}
	fmt.Fprintf(report, "No stored data needs %s now. Remove it once the access tokens that it signed have expired.\n", previousSecret.variable())
	return nil
}
