package campaign

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	"github.com/flashdraw/flashdraw/pkg/lists"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
	campaignv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/campaign/v1"
)

// spoilers holds changes to a game by name, each with the fields that its refusal must name.
type spoilers map[string]struct {
	spoil  func(*campaignv1.Game)
	fields string
}

// requireRefused has try make each change in turn.
func (s spoilers) requireRefused(t *testing.T, try func(spoil func(*campaignv1.Game)) (*campaignv1.Game, error)) {
	t.Helper()
	for name, test := range s {
		t.Run(name, func(t *testing.T) { requireFields(t, errOf(try(test.spoil)), strings.Fields(test.fields)...) })
	}
}

// creating returns a way to create a changed copy of a game.
func (a *app) creating(game *campaignv1.Game) func(func(*campaignv1.Game)) (*campaignv1.Game, error) {
	return func(change func(*campaignv1.Game)) (*campaignv1.Game, error) {
		sent := proto.CloneOf(game)
		change(sent)
		return a.create(sent)
	}
}

// editing returns a way to edit a game.
func (a *app) editing(game *campaignv1.Game) func(func(*campaignv1.Game)) (*campaignv1.Game, error) {
	return func(change func(*campaignv1.Game)) (*campaignv1.Game, error) { return a.edit(game, change) }
}

func errOf[T any](_ T, err error) error { return err }

func requireReason(t *testing.T, want apiv1.Reason, err error) {
	t.Helper()
	require.Equal(t, want.String(), apierr.ReasonOf(err).String(), "error: %v", err)
}

// requireFields requires a refusal that names these fields and no others.
func requireFields(t *testing.T, err error, want ...string) {
	t.Helper()
	requireReason(t, apiv1.Reason_INVALID_ARGUMENT, err)
	var named []string
	for _, detail := range status.Convert(err).Details() {
		if bad, ok := detail.(*errdetails.BadRequest); ok {
			named = lists.Map(bad.GetFieldViolations(), (*errdetails.BadRequest_FieldViolation).GetField)
		}
	}
	require.ElementsMatch(t, want, named, "error: %v", err)
}

func requireSame(t *testing.T, want, got proto.Message) {
	t.Helper()
	require.True(t, proto.Equal(want, got), "want %v\n got %v", want, got)
}
