package proc

import (
	"fmt"
	"os"
	"path/filepath"
)

// tailBytes is how much of a log an error quotes.
const tailBytes = 2000

// Log returns all that the program has written, over all its starts.
func (p *Process) Log() (string, error) {
	text, err := os.ReadFile(p.LogPath)
	return string(text), err
}

// describe adds the end of the log to a failure, since that is where the cause usually stands.
func (p *Process) describe(err error) error {
	if err == nil {
		return nil
	}
	log, _ := p.Log() // Without a log, the failure is still worth reporting.
	return fmt.Errorf("%s: %w\n%s ends with:\n%s", filepath.Base(p.Path), err, p.LogPath, log[max(0, len(log)-tailBytes):])
}
