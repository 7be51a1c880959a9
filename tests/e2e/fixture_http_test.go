package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/timestamppb"

	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
	"github.com/flashdraw/flashdraw/tests/rig"
)

// send makes a call with a body as typed, formatted with args if there are any. Any status is an answer.
func send(t *testing.T, caller rig.Client, method, path, body string, args ...any) *rig.Response {
	t.Helper()
	if len(args) > 0 {
		body = fmt.Sprintf(body, args...)
	}
	return must(caller.Do(t.Context(), method, path, []byte(body)))(t)
}

func get(t *testing.T, caller rig.Client, path string) *rig.Response {
	t.Helper()
	return must(caller.Do(t.Context(), http.MethodGet, path, nil))(t)
}

func post(t *testing.T, caller rig.Client, path, body string, args ...any) *rig.Response {
	t.Helper()
	return send(t, caller, http.MethodPost, path, body, args...)
}

// decode requires a 200, and reads it as an R.
func decode[R any, P interface {
	*R
	proto.Message
}](t *testing.T, response *rig.Response) *R {
	t.Helper()
	require.NoError(t, response.Err())
	answer := new(R)
	require.NoError(t, protojson.Unmarshal(response.Body, P(answer)))
	return answer
}

// object requires a 200, and reads it with no knowledge of the protos.
func object(t *testing.T, response *rig.Response) (fields map[string]any) {
	t.Helper()
	require.NoError(t, response.Err())
	require.NoError(t, json.Unmarshal(response.Body, &fields))
	return fields
}

// rfc3339 writes a time for a JSON body.
func rfc3339(moment *timestamppb.Timestamp) string { return moment.AsTime().Format(time.RFC3339Nano) }

// requireSame requires two messages to be equal.
func requireSame(t *testing.T, want, got proto.Message) {
	t.Helper()
	require.True(t, proto.Equal(want, got), "want %v\n got %v", want, got)
}

// A Refusal is the status and reason that one kind of mistake gets.
type Refusal struct {
	status int
	reason apiv1.Reason
}

var (
	invalid         = Refusal{http.StatusBadRequest, apiv1.Reason_INVALID_ARGUMENT}
	wrongState      = Refusal{http.StatusBadRequest, apiv1.Reason_WRONG_STATE}
	unauthenticated = Refusal{http.StatusUnauthorized, apiv1.Reason_UNAUTHENTICATED}
	expired         = Refusal{http.StatusUnauthorized, apiv1.Reason_ACCESS_TOKEN_EXPIRED}
	forbidden       = Refusal{http.StatusForbidden, apiv1.Reason_PERMISSION_DENIED}
	notFound        = Refusal{http.StatusNotFound, apiv1.Reason_NOT_FOUND}
	requestIDReused = Refusal{http.StatusConflict, apiv1.Reason_REQUEST_ID_REUSED}
)

// requireRefused requires a refusal whose message holds each of mentions.
func requireRefused(t *testing.T, want Refusal, err error, mentions ...string) {
	t.Helper()
	var refusal *rig.Error
	require.ErrorAs(t, err, &refusal)
	require.Equal(t, want, Refusal{refusal.Status, refusal.Reason}, refusal.Message)
	require.NotEmpty(t, refusal.Message)
	for _, mention := range mentions {
		require.Contains(t, refusal.Message, mention)
	}
}
