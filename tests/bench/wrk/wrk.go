// Package wrk saturates an HTTP server with wrk, and accounts for every call that it sent.
package wrk

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/flashdraw/flashdraw/tests/stack"
)

//go:embed load.lua
var script []byte

const (
	// patience is how long the last answers may take.
	patience = 30 * time.Second
	// slowestCall bounds a load that is given as a number of calls.
	slowestCall = 500 * time.Microsecond
)

// Load is what to send. Calls go round the paths and the credentials.
type Load struct {
	URL, Method string
	Paths       []string
	Credentials []string
	// A $ID in Body becomes a number that is new for each call.
	Body        string
	Connections int
	// Sending goes on until Duration has passed and Calls have been sent.
	Duration time.Duration
	Calls    int
}

// Result is what came back.
type Result struct {
	Sent, Answered int
	// OK counts the answers with status 200, and Won and Lost those of them with that outcome.
	OK, Won, Lost  int
	FailedConnects int
	// Elapsed runs from the first call to the last answer, and CPU is what wrk used in that time.
	Elapsed, CPU time.Duration
	P50, P99     time.Duration
	PeakBytes    int64
}

// Run sends the load, and fails unless every call is answered. Its files go into dir.
func Run(ctx context.Context, dir string, load Load) (Result, error) {
	cmd, err := command(ctx, dir, load)
	if err != nil {
		return Result{}, err
	}
	output, err := cmd.CombinedOutput()
	if err != nil {
		return Result{}, fmt.Errorf("wrk: %w\n%s", err, output)
	}
	var result Result
	lastLine := output[bytes.LastIndexByte(bytes.TrimSpace(output), '\n')+1:]
	if err := json.Unmarshal(lastLine, &result); err != nil {
		return Result{}, fmt.Errorf("read wrk's result: %w\n%s", err, output)
	}
	if result.FailedConnects > 0 || result.Answered == 0 || result.Answered != result.Sent {
		return Result{}, fmt.Errorf("wrk got %d answers to %d calls, and failed to connect %d times\n%s",
			result.Answered, result.Sent, result.FailedConnects, output)
	}
	return result, nil
}

func command(ctx context.Context, dir string, load Load) (*exec.Cmd, error) {
	program, err := stack.Program("wrk")
	if err != nil {
		return nil, err
	}
	scriptPath, credentialsPath := filepath.Join(dir, "load.lua"), filepath.Join(dir, "credentials")
	if err := os.WriteFile(scriptPath, script, 0o600); err != nil {
		return nil, err
	}
	if err := os.WriteFile(credentialsPath, []byte(strings.Join(load.Credentials, "\n")), 0o600); err != nil {
		return nil, err
	}
	limit := load.Duration + time.Duration(load.Calls)*slowestCall + patience
	args := []string{
		"--threads", "1", // The script counts in one Lua state, and one thread leaves the most to the servers.
		"--connections", strconv.Itoa(load.Connections),
		"--duration", wholeSeconds(limit), "--timeout", wholeSeconds(patience),
		"--script", scriptPath, load.URL, "--",
		credentialsPath, load.Method, load.Body, fmt.Sprint(load.Duration.Seconds()), strconv.Itoa(load.Calls),
	}
	return exec.CommandContext(ctx, program, append(args, load.Paths...)...), nil
}

func wholeSeconds(d time.Duration) string { return fmt.Sprintf("%ds", d/time.Second) }
