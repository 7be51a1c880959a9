package gateway

import (
	"bytes"
	"context"
	"strconv"

	"github.com/valyala/fasthttp"
	"google.golang.org/protobuf/proto"

	drawv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/draw/v1"
)

// serveDirectly takes a draw, or a look at the player's state, straight to the
// batcher, for a third of the generated route's cost. It handles only the usual
// spelling of a call that will be admitted, and returns false to leave anything
// else to the generated route, so the two cannot differ in what they refuse.
func (s *Service) serveDirectly(ctx *fasthttp.RequestCtx) bool {
	gameID, rest := cutGameID(ctx.RequestURI())
	method, requestID, plain := drawv1.DrawService_GetPlayerState_FullMethodName, []byte(nil), false
	switch {
	case string(rest) == "/draws" && ctx.IsPost():
		method = drawv1.DrawService_Draw_FullMethodName
		requestID, plain = plainRequestID(ctx.PostBody())
	case string(rest) == "/me" && ctx.IsGet():
		plain = true
	}
	if !plain {
		return false
	}
	player, err := s.deps.Guard.Admit(context.Background(), method, ctx.Request.Header.Peek(fasthttp.HeaderAuthorization))
	if err != nil {
		return false
	}

	if ctx.IsGet() {
		state, err := s.look(player, gameID)
		writeMessage(ctx, state, err)
	} else if answer, err := s.draw(player, gameID, requestID, ctx.Request.Header.Peek("Idempotency-Key")); err != nil {
		writeError(ctx, err)
	} else {
		writeAnswer(ctx, answer)
	}
	return true
}

// cutGameID splits "/v1/games/12/rest". The rest is nil for any other path.
func cutGameID(path []byte) (gameID int64, rest []byte) {
	rest, ok := bytes.CutPrefix(path, []byte("/v1/games/"))
	digits := 0
	for ; ok && digits < len(rest) && rest[digits] >= '0' && rest[digits] <= '9'; digits++ {
		gameID = gameID*10 + int64(rest[digits]-'0')
	}
	if digits == 0 || digits > 18 || rest[0] == '0' {
		return 0, nil
	}
	return gameID, rest[digits:]
}

// plainRequestID reads a body that is empty, {}, or only a requestId in ASCII without escapes.
func plainRequestID(body []byte) (requestID []byte, ok bool) {
	if len(body) == 0 || string(body) == "{}" {
		return nil, true
	}
	body, named := bytes.CutPrefix(body, []byte(`{"requestId":`))
	body, opened := bytes.CutPrefix(bytes.TrimPrefix(body, []byte(" ")), []byte(`"`))
	body, closed := bytes.CutSuffix(body, []byte(`"}`))
	for _, c := range body {
		if c < ' ' || c > '~' || c == '"' || c == '\\' {
			return nil, false
		}
	}
	return body, named && opened && closed
}

func writeAnswer(ctx *fasthttp.RequestCtx, answer answer) {
	if answer.outcome == drawv1.Outcome_WON || answer.reply.GetNextOpenTimes()[answer.index] != nil {
		writeMessage(ctx, answer.drawResponse(), nil)
		return
	}
	var buffer [64]byte
	body := append(append(append(buffer[:0], `{"outcome":"`...), drawv1.Outcome_name[int32(answer.outcome)]...), '"')
	if answer.drawsLeft >= 0 {
		body = strconv.AppendInt(append(body, `,"drawsLeft":`...), int64(answer.drawsLeft), 10)
	}
	ctx.Success(jsonType, append(body, '}'))
}

func writeMessage(ctx *fasthttp.RequestCtx, message proto.Message, err error) {
	var body []byte
	if err == nil {
		body, err = jsonFormat.Marshal(message)
	}
	if err != nil {
		writeError(ctx, err)
		return
	}
	ctx.Success(jsonType, body)
}
