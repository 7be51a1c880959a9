package account

import (
	"fmt"
	"net/netip"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
)

func TestGuessingIsThrottledAlikeWithAndWithoutAnAccount(t *testing.T) {
	in := start(t)
	instances := []*instance{in, in.start(t)}
	in.register(mei)

	answers := map[string][]string{}
	for _, email := range []string{mei, "nobody@example.com"} {
		for i := range 11 {
			answers[email] = append(answers[email], failure(instances[i%2].tryPassword(in.nobody, email, "wrong")).Error())
		}
	}

	require.Equal(t, answers[mei], answers["nobody@example.com"])
	require.Contains(t, answers[mei][9], "no account has")
	requireReason(t, apiv1.Reason_TOO_MANY_REQUESTS, failure(in.tryPassword(in.nobody, "MEI@example.com", goodPassword)), "15 min")
	must(in.tryPassword(from(t.Context(), "192.0.2.2"), mei, goodPassword))(t)
	in.pass(15 * time.Minute)
	must(in.tryPassword(in.nobody, mei, goodPassword))(t)
}

func TestOneNetworkAdmitsAnOfficeButNotEndlessGuesses(t *testing.T) {
	in := start(t)
	in.register(mei)
	office := wrongGuessesFrom("192.0.2.1")
	require.NoError(t, in.service.throttle.add(t.Context(), []limit{office}, in.now(), office.allowed-1))

	for range 12 {
		must(in.tryPassword(in.nobody, mei, goodPassword))(t)
	}
	requireReason(t, apiv1.Reason_SIGN_IN_FAILED, in.tryCode("lei@example.com", "000000"))

	requireReason(t, apiv1.Reason_TOO_MANY_REQUESTS, failure(in.tryPassword(in.nobody, "li@example.com", "wrong")), "network")
}

func TestGuessesFromManyNetworksAtOnceStopAtTheAccountsLimit(t *testing.T) {
	in := start(t)

	var tried atomic.Int32
	var calls sync.WaitGroup
	for i := range 70 {
		calls.Go(func() {
			err := in.service.throttle.guess(t.Context(), passwordLimits(mei, fmt.Sprint(i)), func() error { tried.Add(1); return errWrongPassword })
			assert.Contains(t, []apiv1.Reason{apiv1.Reason_SIGN_IN_FAILED, apiv1.Reason_TOO_MANY_REQUESTS}, apierr.ReasonOf(err), err)
		})
	}
	calls.Wait()

	require.EqualValues(t, 50, tried.Load())
}

func TestCodesToOneAddressAreLimited(t *testing.T) {
	in := start(t)

	for range 4 {
		for range 5 {
			in.codeFor(mei)
		}
		requireReason(t, apiv1.Reason_TOO_MANY_REQUESTS, in.askForCode(mei))
		in.pass(15 * time.Minute)
	}

	requireReason(t, apiv1.Reason_TOO_MANY_REQUESTS, in.askForCode(mei), "today")
	in.codeFor("lei@example.com")
}

func TestOneIPv6SubscriberIsOneNetwork(t *testing.T) {
	of := func(address string) string { return networkOf(netip.MustParseAddr(address)) }

	require.Equal(t, of("2001:db8::1"), of("2001:db8::ffff:2"))
	require.NotEqual(t, of("2001:db8::1"), of("2001:db8:0:1::1"))
	require.NotEqual(t, of("192.0.2.1"), of("192.0.2.2"))
}
