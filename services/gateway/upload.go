package gateway

import (
	"errors"
	"io"
	"time"

	"github.com/valyala/fasthttp"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/dynamicpb"

	"github.com/flashdraw/flashdraw/pkg/transfer"
)

// upload passes the body on a chunk at a time, and answers with the RPC's response.
func (s *stream) upload(ctx *fasthttp.RequestCtx) error {
	// The header comes once the service wants the file. There is none if it has refused the call.
	if header, _ := s.Header(); header != nil {
		if err := transfer.CheckSize(transfer.UploadOf(s.method), int64(ctx.Request.Header.ContentLength())); err != nil {
			return err
		}
		if err := s.sendFile(bodyOf(ctx)); err != nil {
			return err
		}
	}
	response := dynamicpb.NewMessage(s.method.Output())
	if err := s.receive(response); err != nil {
		return err
	}
	s.close()
	body, err := jsonFormat.Marshal(response)
	ctx.Success(jsonType, body)
	return err
}

// sendFile closes the stream only after a whole file, so that the service never takes a part for the whole.
func (s *stream) sendFile(file io.Reader) error {
	field := s.method.Input().Fields().ByName(transfer.ChunkField)
	chunk := make([]byte, transfer.ChunkBytes)
	for {
		s.silence.Reset(servicePatience)
		if err := s.client.SetReadDeadline(time.Now().Add(clientPatience)); err != nil {
			return err
		}
		n, readErr := file.Read(chunk)
		if readErr != nil && !errors.Is(readErr, io.EOF) {
			return readErr
		}
		s.request.Set(field, protoreflect.ValueOfBytes(chunk[:n]))
		if listening, err := s.send(s.request); !listening {
			return err
		}
		if readErr != nil {
			return s.CloseSend()
		}
	}
}
