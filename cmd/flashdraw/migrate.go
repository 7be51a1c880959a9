package main

import (
	"github.com/spf13/cobra"

	"github.com/flashdraw/flashdraw/pkg/schema"
)

func migrateCommand() *cobra.Command {
	command := &cobra.Command{Use: "migrate", Short: "Bring the schema and the topics up to date", Args: cobra.NoArgs}
	read := declareSettings(command, storeSettings...)
	command.RunE = func(command *cobra.Command, _ []string) error {
		given := read()
		stores := configureStores(given, needsSQL|needsKafka)
		defer stores.close()
		if err := given.err(); err != nil {
			return err
		}
		given.note(mysqlDSN, schema.Migrate(command.Context(), stores.db))
		given.note(brokers, stores.events.CreateTopics(command.Context()))
		if err := given.err(); err != nil {
			return err
		}
		command.Printf("The schema is at version %d, and the topics exist.\n", schema.Version)
		return nil
	}
	return command
}
