package apierr

import (
	"fmt"
	"strings"

	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc/codes"

	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
)

// An error travels in a gRPC trailer, so it has to stay small.
const (
	maxViolations     = 20
	maxViolationRunes = 300
)

// Fields collects the mistakes in a request, so that one answer names them all.
// The zero value is ready to use.
type Fields struct {
	violations []*errdetails.BadRequest_FieldViolation
	total      int
}

// Add notes a mistake. The field is its path in JSON, such as "prizes[0].productId".
func (f *Fields) Add(field, format string, args ...any) {
	if f.total++; f.total > maxViolations {
		return
	}
	f.violations = append(f.violations, &errdetails.BadRequest_FieldViolation{
		Field:       clip(field),
		Description: clip(fmt.Sprintf(format, args...)),
	})
}

// Err returns the mistakes as one error, or nil if there are none.
func (f *Fields) Err() error {
	if f.total == 0 {
		return nil
	}
	lines := make([]string, len(f.violations))
	for i, violation := range f.violations {
		lines[i] = violation.GetField() + ": " + violation.GetDescription()
	}
	if more := f.total - len(lines); more > 0 {
		lines = append(lines, fmt.Sprintf("and %d more", more))
	}
	return New(codes.InvalidArgument, apiv1.Reason_INVALID_ARGUMENT, strings.Join(lines, "; "),
		&errdetails.BadRequest{FieldViolations: f.violations})
}

// Invalid refuses a request for a mistake in one field.
func Invalid(field, format string, args ...any) error {
	var fields Fields
	fields.Add(field, format, args...)
	return fields.Err()
}

// clip bounds text that may quote the request, and makes it valid in a protobuf string.
func clip(text string) string {
	return fmt.Sprintf("%.*s", maxViolationRunes, strings.ToValidUTF8(text, "\uFFFD"))
}
