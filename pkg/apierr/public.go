package apierr

import (
	"context"
	"database/sql/driver"
	"errors"
	"io"
	"net"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
)

// ErrOutage marks a store's error that will pass, such as a failover in
// progress. Wrap it where the error's own type does not show that.
var ErrOutage = errors.New("outage")

// Public returns what a caller may see of err. If hidden is true, that leaves
// out the cause, which the edge should log.
func Public(err error) (st *status.Status, hidden bool) {
	switch {
	case ReasonOf(err) != apiv1.Reason_REASON_UNSPECIFIED:
		return statusOf(err), false
	case errors.Is(err, context.Canceled), statusOf(err).Code() == codes.Canceled:
		return statusOf(ErrUnavailable), false
	case isOutage(err):
		return statusOf(ErrUnavailable), true
	default:
		return statusOf(ErrInternal), true
	}
}

func isOutage(err error) bool {
	if code := statusOf(err).Code(); code == codes.Unavailable || code == codes.DeadlineExceeded {
		return true
	}
	var network net.Error // A context's deadline is one too.
	return errors.Is(err, ErrOutage) || errors.As(err, &network) || errors.Is(err, driver.ErrBadConn) ||
		errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
}
