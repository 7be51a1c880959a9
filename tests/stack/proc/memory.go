package proc

import (
	"fmt"
	"os"
	"strings"
)

// ResidentBytes is the memory that the program holds now. It needs Linux.
func (p *Process) ResidentBytes() (int64, error) { return p.statusBytes("VmRSS:") }

// PeakResidentBytes is the most memory that the program has held since its latest start. It needs Linux.
func (p *Process) PeakResidentBytes() (int64, error) { return p.statusBytes("VmHWM:") }

func (p *Process) statusBytes(field string) (int64, error) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.Pid()))
	if err != nil {
		return 0, err
	}
	_, value, _ := strings.Cut(string(status), field)
	var kibibytes int64
	if _, err := fmt.Sscan(value, &kibibytes); err != nil {
		return 0, fmt.Errorf("read %s of process %d: %w", field, p.Pid(), err)
	}
	return kibibytes << 10, nil
}
