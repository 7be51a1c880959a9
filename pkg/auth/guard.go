package auth

import (
	"bytes"
	"context"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/hex"
	"slices"
	"time"

	"google.golang.org/grpc/codes"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
	"github.com/flashdraw/flashdraw/pkg/secret"
)

var (
	errNoCredential = apierr.New(codes.Unauthenticated, apiv1.Reason_UNAUTHENTICATED,
		"this call needs a credential; send it as `Authorization: Bearer …`")
	errWrongRole = apierr.New(codes.PermissionDenied, apiv1.Reason_PERMISSION_DENIED,
		"the credential's role may not make this call")
)

// InternalKey returns the credential with which services call each other.
func InternalKey(root secret.Secret) string {
	return "fdi_" + hex.EncodeToString(root.Key("internal credential"))
}

// Guard is the one check that every call passes, over HTTP or gRPC.
type Guard struct {
	tokens *Tokens
	keys   []fixedKey
	now    func() time.Time
}

// fixedKey is held as a hash, so that comparing gives away not even its length.
type fixedKey struct {
	hash [sha256.Size]byte
	role apiv1.Role
}

// NewGuard returns a Guard. The admin key may be empty.
func NewGuard(root secret.Secret, adminKey string, now func() time.Time) *Guard {
	keys := []fixedKey{{sha256.Sum256([]byte(InternalKey(root))), apiv1.Role_INTERNAL}}
	if adminKey != "" {
		keys = append(keys, fixedKey{sha256.Sum256([]byte(adminKey)), apiv1.Role_ADMIN})
	}
	return &Guard{tokens: NewTokens(root), keys: keys, now: now}
}

// Admit returns the caller behind an Authorization header, if they may call the method.
func (g *Guard) Admit(_ context.Context, method string, authorization []byte) (Caller, error) {
	caller, err := g.identify(authorization)
	switch {
	case err != nil:
		return Caller{}, err
	case slices.ContainsFunc(Allowed(method), caller.Has):
		return caller, nil
	case caller.Role == apiv1.Role_ANYONE:
		return Caller{}, errNoCredential
	default:
		return Caller{}, errWrongRole
	}
}

func (g *Guard) identify(authorization []byte) (Caller, error) {
	if len(authorization) == 0 {
		return Caller{Role: apiv1.Role_ANYONE}, nil
	}
	scheme, credential, _ := bytes.Cut(authorization, []byte(" "))
	if !bytes.EqualFold(scheme, []byte("Bearer")) {
		return Caller{}, errBadCredential
	}
	credential = bytes.TrimSpace(credential)
	caller, err := g.tokens.Verify(credential, g.now())
	if err == nil {
		return caller, nil
	}
	hash := sha256.Sum256(credential)
	for _, key := range g.keys {
		if subtle.ConstantTimeCompare(hash[:], key.hash[:]) == 1 {
			return Caller{Role: key.role}, nil
		}
	}
	return Caller{}, err
}
