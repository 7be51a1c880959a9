package proof

import (
	"bytes"
	"fmt"
	"io"
	"iter"

	"google.golang.org/protobuf/encoding/protojson"

	rafflev1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/raffle/v1"
)

// Write writes a proof as JSON, a step on each line, without holding more than
// one step. head is the proof without its steps and their hash.
func Write(w io.Writer, head *rafflev1.Proof, steps iter.Seq2[*rafflev1.Step, error]) error {
	text, err := protojson.Marshal(head)
	if err != nil {
		return fmt.Errorf("encode the proof: %w", err)
	}
	if _, err := fmt.Fprintf(w, `%s,"steps":[`, bytes.TrimSuffix(text, []byte("}"))); err != nil {
		return err
	}
	logHash, separator := EmptyLog, "\n"
	for step, err := range steps {
		if err != nil {
			return err
		}
		if text, err = (protojson.MarshalOptions{}).MarshalAppend(append(text[:0], separator...), step); err != nil {
			return fmt.Errorf("encode a step: %w", err)
		}
		if _, err := w.Write(text); err != nil {
			return err
		}
		logHash, separator = Extend(logHash, step), ",\n"
	}
	_, err = fmt.Fprintf(w, "\n],\"logHash\":%q}\n", logHash)
	return err
}

// Parse reads a proof. It refuses unknown and repeated fields, which another reader might take differently.
func Parse(text []byte) (*rafflev1.Proof, error) {
	p := new(rafflev1.Proof)
	if err := protojson.Unmarshal(text, p); err != nil {
		return nil, fmt.Errorf("this is not a flashdraw proof: %w", err)
	}
	return p, nil
}
