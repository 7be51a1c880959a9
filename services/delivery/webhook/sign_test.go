package webhook

import (
	"encoding/base64"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// The figures are the example that the specification's reference libraries sign.
func TestSignatureMatchesTheSpecificationsExample(t *testing.T) {
	t.Parallel()
	const secret, signature = "MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw", "v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE="
	key, err := base64.StdEncoding.DecodeString(secret)
	require.NoError(t, err)
	message, at := Message{ID: "msg_p5jXN8AQM9LWM0D4loKWxJek", Body: []byte(`{"test": 2432232314}`)}, time.Unix(1614265330, 0)

	require.Equal(t, "whsec_"+secret, Key(key).Secret())
	require.Equal(t, signature, message.Sign(at, key))
	other := NewKey()
	require.Equal(t, message.Sign(at, other)+" "+signature, message.Sign(at, other, key))
}
