package auth

import (
	"context"
	"slices"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	"github.com/flashdraw/flashdraw/pkg/loop"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
)

// AwaitRevocation returns the refusal of a caller whom Admit let in, once they have lost the right to the method,
// or nil when ctx ends. Neither an outage nor the access token's expiry counts, so a long export can finish.
func (g *Guard) AwaitRevocation(ctx context.Context, method string, authorization []byte, admitted Caller) error {
	for loop.Sleep(ctx, pollEvery) {
		switch caller, err := g.identifyAgain(ctx, authorization, admitted); {
		case apierr.ReasonOf(err) == apiv1.Reason_UNAUTHENTICATED:
			return err
		case err == nil && !slices.ContainsFunc(Allowed(method), caller.Has):
			return errWrongRole
		}
	}
	return nil
}

func (g *Guard) identifyAgain(ctx context.Context, authorization []byte, admitted Caller) (Caller, error) {
	if admitted.ID != 0 {
		return g.confirm(ctx, admitted)
	}
	return g.identify(ctx, authorization)
}
