package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/flashdraw/flashdraw/pkg/proof"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
	rafflev1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/raffle/v1"
)

func verifyCommand() *cobra.Command {
	command := &cobra.Command{Use: "verify FILE", Short: "Check a game's proof, offline", Args: cobra.ExactArgs(1)}
	commitment := command.Flags().String("commitment", "", "the commitment that you noted when the game was published")
	receipt := command.Flags().String("receipt", "", "an entrant's receipt, to find their place in a live game")
	command.RunE = func(command *cobra.Command, args []string) error {
		p, report, err := verifyFile(args[0], *commitment)
		if err != nil {
			return err
		}
		printReport(command.OutOrStdout(), p, report)
		if *receipt == "" {
			return nil
		}
		return printStanding(command.OutOrStdout(), p, *receipt)
	}
	return command
}

func verifyFile(path, commitment string) (p *rafflev1.Proof, report proof.Report, err error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, report, err
	}
	if p, err = proof.Parse(text); err != nil {
		return nil, report, err
	}
	if commitment != "" && !strings.EqualFold(commitment, p.GetCommitment()) {
		return nil, report, fmt.Errorf("the proof has another commitment: %q", p.GetCommitment())
	}
	if report, err = proof.Verify(p); err != nil && !errors.Is(err, proof.ErrNotRevealed) {
		err = fmt.Errorf("the proof does not hold: %w", err)
	}
	return p, report, err
}

func printReport(w io.Writer, p *rafflev1.Proof, r proof.Report) {
	fmt.Fprintf(w, "The proof of game %d holds.\nCommitment: %s\nLog hash:   %s\n", p.GetGameId(), p.GetCommitment(), p.GetLogHash())
	if p.GetKind() == campaignv1.Game_FLASH {
		fmt.Fprintf(w, "Prize units: %d, of which won: %d\n", r.Units, r.Hits)
		return
	}
	fmt.Fprintf(w, "Rounds: %d, of which voided: %d\nReplacements: %d\n", r.Rounds, r.VoidedRounds, r.Replacements)
	if r.ManualRounds > 0 {
		fmt.Fprintf(w, "Manual rounds: %d. Their winners were eligible, but nothing proves how they were drawn.\n", r.ManualRounds)
	}
}

func printStanding(w io.Writer, p *rafflev1.Proof, receipt string) error {
	standing, found := proof.Find(p, receipt)
	if !found {
		return errors.New("no entrant in this proof has that receipt")
	}
	fmt.Fprintf(w, "You are entrant %d. Tickets: %d\nRounds that you could win: %v\nRounds that you won: %v\n",
		standing.Place.GetNumber(), standing.Place.GetTickets(), standing.Eligible, standing.Won)
	return nil
}
