package gateway

import (
	"net/url"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/types/known/timestamppb"
	"pgregory.net/rapid"

	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
)

func TestDirectRouteReadsOnlyBodiesThatTheGeneratedOneReadsAlike(t *testing.T) {
	t.Parallel()
	piece := rapid.SampledFrom([]string{`{"requestId":`, `{"requestId":"`, `"`, `"}`, `}`, `{`, ` `, `,`, `\`, `\u0041`, "\n", "\xff", "抽", "a", "null"})
	rapid.Check(t, func(t *rapid.T) {
		body := rapid.SampledFrom([]string{"", `{"requestId":"`, `{"requestId": "`}).Draw(t, "start")
		for _, text := range rapid.SliceOfN(piece, 0, 3).Draw(t, "middle") {
			body += text
		}
		body += rapid.SampledFrom([]string{"", `"}`}).Draw(t, "end")

		if requestID, plain := plainRequestID([]byte(body)); plain && body != "" {
			var request drawv1.DrawRequest
			require.NoError(t, protojson.Unmarshal([]byte(body), &request))
			require.Equal(t, request.GetRequestId(), string(requestID))
		}
	})
	requestID, plain := plainRequestID([]byte(`{"requestId": "a-1"}`))
	require.True(t, plain)
	require.Equal(t, "a-1", string(requestID))
}

func TestDirectRouteTakesOnlyPlainGameIDs(t *testing.T) {
	t.Parallel()
	for _, id := range []string{"", "0", "012", "0x1f", "-1", "9223372036854775808", url.PathEscape(" 1")} {
		_, rest := cutGameID([]byte("/v1/games/" + id + "/draws"))
		require.Nil(t, rest, id)
	}
	gameID, rest := cutGameID([]byte("/v1/games/120/draws"))
	require.Equal(t, "120/draws", strconv.FormatInt(gameID, 10)+string(rest))
}

func TestDirectRouteWritesEveryAnswerAsTheGeneratedOneDoes(t *testing.T) {
	t.Parallel()
	for number := range drawv1.Outcome_name {
		for _, left := range []int32{-1, 0, 1<<31 - 1} {
			a := answer{outcome: drawv1.Outcome(number), drawsLeft: left, reply: new(drawv1.DecideResponse)}
			if a.outcome == drawv1.Outcome_CLOSED {
				a.reply.NextOpenTimes = map[uint32]*timestamppb.Timestamp{0: timestamppb.Now()}
			}
			if a.outcome == drawv1.Outcome_WON {
				a.reply.Hits = map[uint32]*drawv1.WonHit{0: {Id: "1-1-1", Name: `"Mug"`}}
			}
			body, err := a.appendJSON(nil)
			require.NoError(t, err)
			require.JSONEq(t, jsonFormat.Format(a.drawResponse()), string(body))
		}
	}
}
