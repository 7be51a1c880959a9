// Package apierr makes the errors that callers see: a gRPC code, a stable
// reason, and a message that says what to do.
package apierr

import (
	"errors"
	"fmt"

	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/protoadapt"

	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
)

const domain = "flashdraw"

// Errors that any service may return.
var (
	ErrUnavailable = New(codes.Unavailable, apiv1.Reason_UNAVAILABLE,
		"a service or store is out of reach; retry shortly, with the same requestId if the call has one")
	ErrOverloaded = New(codes.ResourceExhausted, apiv1.Reason_OVERLOADED,
		"too many calls are waiting; retry shortly, with the same requestId if the call has one")
	ErrGameLoading = New(codes.Unavailable, apiv1.Reason_GAME_LOADING,
		"the game is being loaded; retry shortly, with the same requestId if the call has one")
	ErrInternal = New(codes.Internal, apiv1.Reason_INTERNAL_ERROR,
		"something went wrong on the server; its log has the cause")
)

// New returns an error that reaches the caller as it is, however it is wrapped on the way.
func New(code codes.Code, reason apiv1.Reason, message string, details ...protoadapt.MessageV1) error {
	info := &errdetails.ErrorInfo{Reason: reason.String(), Domain: domain}
	st, err := status.New(code, message).WithDetails(append([]protoadapt.MessageV1{info}, details...)...)
	if err != nil {
		return fmt.Errorf("describe the error %q: %w", message, err)
	}
	return st.Err()
}

// NotFound says that there is no such thing, or none that the caller may see.
func NotFound(thing string, id any) error {
	return New(codes.NotFound, apiv1.Reason_NOT_FOUND, fmt.Sprintf("there is no %s %v", thing, id))
}

// WrongState refuses a call that the resource's state does not allow.
func WrongState(format string, args ...any) error {
	return New(codes.FailedPrecondition, apiv1.Reason_WRONG_STATE, fmt.Sprintf(format, args...))
}

// ReasonOf returns the reason of an error from New, here or in another service.
// Any other error has none.
func ReasonOf(err error) apiv1.Reason {
	for _, detail := range statusOf(err).Details() {
		if info, ok := detail.(*errdetails.ErrorInfo); ok && info.GetDomain() == domain {
			return apiv1.Reason(apiv1.Reason_value[info.GetReason()])
		}
	}
	return apiv1.Reason_REASON_UNSPECIFIED
}

// statusOf returns the status inside err, or nil. Unlike status.FromError, it
// leaves out the text that wraps it, which is meant for the log.
func statusOf(err error) *status.Status {
	var carrier interface{ GRPCStatus() *status.Status }
	if errors.As(err, &carrier) {
		return carrier.GRPCStatus()
	}
	return nil
}
