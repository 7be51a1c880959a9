package main

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/term"
	"google.golang.org/grpc/status"
	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/services/account"
)

func adminCommand() *cobra.Command {
	create := &cobra.Command{
		Use:   "create --email ADDRESS",
		Short: "Make an admin, or reset a member of staff's password",
		Long: "Make an admin, or reset a member of staff's password.\n" +
			"The password is asked for, or read from standard input. If none is given, one is made and printed.",
		Args: cobra.NoArgs,
	}
	email := create.Flags().String("email", "", "the address to sign in with")
	cobra.CheckErr(create.MarkFlagRequired("email"))
	runOnDatabase(create, nil, func(command *cobra.Command, db *gorm.DB, _ *settings) error {
		given, err := readPassword(os.Stdin, command.ErrOrStderr())
		if err != nil {
			return err
		}
		password := cmp.Or(given, rand.Text())
		member, created, err := account.CreateAdmin(command.Context(), db, *email, password)
		if err != nil {
			return errors.New(status.Convert(err).Message())
		}
		if out := command.OutOrStdout(); created {
			fmt.Fprintf(out, "%s is now an admin.\n", member.GetEmail())
		} else {
			fmt.Fprintf(out, "%s (%s) has a new password, is enabled, and has been signed out everywhere.\n", member.GetEmail(), member.GetRole())
		}
		if given == "" {
			fmt.Fprintf(command.OutOrStdout(), "The password, which is not shown again: %s\n", password)
		}
		return nil
	})
	command := &cobra.Command{Use: "admin", Short: "Manage staff without signing in"}
	command.AddCommand(create)
	return command
}

// readPassword never takes one from an argument, which other users of the machine could see.
func readPassword(in *os.File, prompts io.Writer) (string, error) {
	if !term.IsTerminal(int(in.Fd())) {
		lines := bufio.NewScanner(in)
		lines.Scan()
		return lines.Text(), lines.Err()
	}
	ask := func(prompt string) (string, error) {
		fmt.Fprint(prompts, prompt)
		defer fmt.Fprintln(prompts)
		typed, err := term.ReadPassword(int(in.Fd()))
		return string(typed), err
	}
	password, err := ask("Password (or nothing, to have one made): ")
	if err != nil || password == "" {
		return "", err
	}
	if again, err := ask("Again: "); err != nil || again != password {
		return "", cmp.Or(err, errors.New("the two passwords differ"))
	}
	return password, nil
}
