package gateway_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc/codes"
	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
)

func TestRetryAfterIsThePauseThatTheServiceAsksFor(t *testing.T) {
	t.Parallel()
	pause := &errdetails.RetryInfo{RetryDelay: durationpb.New(29100 * time.Millisecond)}
	for want, err := range map[string]error{
		"30": apierr.New(codes.ResourceExhausted, apiv1.Reason_TOO_MANY_REQUESTS, "wait", pause),
		"1":  apierr.ErrOverloaded,
	} {
		require.Equal(t, want, openDoor(t, sends(0, err)).call(t, adminKey, http.MethodGet, downloadPath, nil).header.Get("Retry-After"))
	}
}

func TestReadingABodyLogsNothing(t *testing.T) {
	t.Parallel()
	door := openDoor(t, &upstream{})
	for _, padding := range []int{0, 10_000} {
		door.call(t, "", http.MethodPost, "/v1/games/7/draws", strings.NewReader("{}"+strings.Repeat(" ", padding))).text(t)
	}
	door.drain()
	require.Empty(t, door.log.String())
}
