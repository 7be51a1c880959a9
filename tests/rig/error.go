package rig

import (
	"fmt"
	"net/http"
	"strconv"
	"time"

	"google.golang.org/genproto/googleapis/rpc/errdetails"
	statuspb "google.golang.org/genproto/googleapis/rpc/status"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/encoding/protojson"

	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
)

// Error is a refusal by the API.
type Error struct {
	// Status is the HTTP status.
	Status int
	// Reason is unspecified when the body is not a google.rpc.Status with a known reason.
	Reason  apiv1.Reason
	Message string
	// Fields names the request's wrong fields.
	Fields []string
	// RetryAfter is 0 when the header is absent.
	RetryAfter time.Duration
}

func (e *Error) Error() string { return fmt.Sprintf("%d %s: %s", e.Status, e.Reason, e.Message) }

// Err returns nil for a 200, and an *Error for anything else.
func (r *Response) Err() error {
	if r.Status == http.StatusOK {
		return nil
	}
	refusal := &Error{Status: r.Status, Message: string(r.Body)}
	if seconds, err := strconv.Atoi(r.Header.Get("Retry-After")); err == nil {
		refusal.RetryAfter = time.Duration(seconds) * time.Second
	}
	var body statuspb.Status
	if protojson.Unmarshal(r.Body, &body) != nil {
		return refusal
	}
	refusal.Message = body.GetMessage()
	for _, detail := range status.FromProto(&body).Details() {
		switch detail := detail.(type) {
		case *errdetails.ErrorInfo:
			refusal.Reason = apiv1.Reason(apiv1.Reason_value[detail.GetReason()])
		case *errdetails.BadRequest:
			for _, violation := range detail.GetFieldViolations() {
				refusal.Fields = append(refusal.Fields, violation.GetField())
			}
		}
	}
	return refusal
}
