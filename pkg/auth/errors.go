package auth

import (
	"google.golang.org/grpc/codes"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
)

// Refusals that the account service gives too.
var (
	ErrBadCredential = apierr.New(codes.Unauthenticated, apiv1.Reason_UNAUTHENTICATED,
		"the credential is not valid; send an API key or an access token as `Authorization: Bearer …`")
	ErrSignedOut = apierr.New(codes.Unauthenticated, apiv1.Reason_UNAUTHENTICATED,
		"the session has ended, or its account was disabled; sign in again")
)

var (
	errNoCredential = apierr.New(codes.Unauthenticated, apiv1.Reason_UNAUTHENTICATED,
		"this call needs a credential; send it as `Authorization: Bearer …`")
	errExpired = apierr.New(codes.Unauthenticated, apiv1.Reason_ACCESS_TOKEN_EXPIRED,
		"the access token has expired; refresh it, or sign in again")
	errWrongRole = apierr.New(codes.PermissionDenied, apiv1.Reason_PERMISSION_DENIED,
		"the credential's role may not make this call")
)
