package audit

import "fmt"

// Fault names a kind of broken promise.
type Fault string

// The faults that an audit finds.
const (
	LostWin       Fault = "a win that was shown has no row of its own"
	UnshownWin    Fault = "a row was shown to nobody"
	DoubledUnit   Fault = "a unit has two winners"
	PastLimit     Fault = "a player is past a limit"
	ChangedAnswer Fault = "a retry got another answer"
	MiscountedLog Fault = "the draw log disagrees with the losses shown"
	EarlyWin      Fault = "a win came before its token was due"
	WrongStock    Fault = "the units awarded are not the stock"
	BadAnswer     Fault = "an answer is not one that a running game may give"
)

// Violation is one broken promise.
type Violation struct {
	Fault  Fault
	Detail string
}

func (v Violation) String() string { return fmt.Sprintf("%s: %s", v.Fault, v.Detail) }

// Report is the result of an audit.
type Report struct {
	Violations []Violation
	// ForgottenLosses counts the design's one exception: losses that Redis forgot with its
	// data, which gave those players that try again.
	ForgottenLosses int
}

// Audit runs every check.
func Audit(history History) Report {
	a := &auditor{History: history}
	a.checkAnswers()
	a.checkRetries()
	a.checkWins()
	a.checkPlayers()
	a.checkStock()
	return a.Report
}

type auditor struct {
	History
	Report
}

func (a *auditor) find(fault Fault, format string, args ...any) {
	a.Violations = append(a.Violations, Violation{fault, fmt.Sprintf(format, args...)})
}
