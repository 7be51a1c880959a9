// Package auth finds out who is calling, and holds them to the rule that the
// RPC declares in its proto.
package auth

import (
	"context"

	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
)

// Caller is the holder of a credential.
type Caller struct {
	Role apiv1.Role
	// ID is the caller's row in card_user, or 0 if they have none.
	ID int64
	// Level is a player's level when they signed in.
	Level int32
	// Generation is a player's when they signed in. Signing out everywhere starts the next.
	Generation int32
	// SessionID is 0 unless a person signed in for themselves.
	SessionID int64
	// KeyID is an API key's row. FLASHDRAW_ADMIN_KEY has none.
	KeyID int64
	// Name is for records of who acted: a member of staff's mail address, or a
	// key's name. It is at most 254 characters, and empty for a player.
	Name string
}

// Has reports whether the caller may do what role may.
func (c Caller) Has(role apiv1.Role) bool {
	if role == apiv1.Role_ANYONE || role == c.Role || c.Role == apiv1.Role_OPERATOR && role == apiv1.Role_CLERK {
		return true
	}
	return c.Role == apiv1.Role_ADMIN && role != apiv1.Role_PLAYER && role != apiv1.Role_INTERNAL
}

// IsStaff reports whether the caller acts for the organiser, in person or by an API key.
func (c Caller) IsStaff() bool {
	return c.Has(apiv1.Role_CLERK) || c.Has(apiv1.Role_BACKEND)
}

type callerKey struct{}

// WithCaller returns a context that carries the caller.
func WithCaller(ctx context.Context, caller Caller) context.Context {
	return context.WithValue(ctx, callerKey{}, caller)
}

// CallerFrom returns the caller of the RPC that ctx belongs to.
func CallerFrom(ctx context.Context) Caller {
	caller, _ := ctx.Value(callerKey{}).(Caller)
	return caller
}
