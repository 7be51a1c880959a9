package account

import (
	"context"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
)

func TestPasswordMatchesOnlyItsOwnHash(t *testing.T) {
	h := newHasher()
	hash := must(h.hash(t.Context(), "caf\u00e9 ｐａｓｓword"))(t)

	require.Regexp(t, `^\$argon2id\$v=19\$m=19456,t=2,p=1\$[\w+/]{22}\$[\w+/]{43}$`, hash)
	require.NotEqual(t, hash, must(h.hash(t.Context(), "caf\u00e9 ｐａｓｓword"))(t))
	require.True(t, must(h.matches(t.Context(), "cafe\u0301 password", hash))(t))
	require.False(t, must(h.matches(t.Context(), "Caf\u00e9 password", hash))(t))
	require.False(t, must(h.matches(t.Context(), "", ""))(t))
}

func TestHashingWaitsForItsTurnAndItsQueueIsBounded(t *testing.T) {
	h := newHasher()
	for range cap(h.working) {
		h.working <- struct{}{}
	}
	ctx, giveUp := context.WithCancel(t.Context())
	var calls sync.WaitGroup
	for range maxWaitingHashes {
		calls.Go(func() { assert.ErrorIs(t, failure(h.hash(ctx, goodPassword)), context.Canceled) })
	}
	require.Eventually(t, func() bool { return len(h.waiting) == maxWaitingHashes }, time.Minute, time.Millisecond)

	requireReason(t, apiv1.Reason_OVERLOADED, failure(h.hash(t.Context(), goodPassword)))

	giveUp()
	calls.Wait()
	require.Empty(t, h.waiting)
}
