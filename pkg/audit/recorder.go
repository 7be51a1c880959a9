package audit

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"path"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/protobuf/proto"
	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	"github.com/flashdraw/flashdraw/pkg/auth"
	"github.com/flashdraw/flashdraw/pkg/database"
)

const settleTimeout = 5 * time.Second

var errNoDatabase = errors.New("this process has no database for the audit log")

// Recorder writes the log. Without a DB it refuses the calls that it would have to record.
type Recorder struct {
	DB  *gorm.DB
	Log *slog.Logger
	Now func() time.Time
}

// ServerOptions make a server from rpc.NewServer record the calls that it has admitted.
func (r Recorder) ServerOptions() []grpc.ServerOption {
	return []grpc.ServerOption{grpc.ChainUnaryInterceptor(r.unary), grpc.ChainStreamInterceptor(r.stream)}
}

func (r Recorder) unary(ctx context.Context, request any, info *grpc.UnaryServerInfo, handle grpc.UnaryHandler) (any, error) {
	if !covers(info.FullMethod, auth.CallerFrom(ctx)) {
		return handle(ctx, request)
	}
	entry, err := r.begin(ctx, info.FullMethod, request.(proto.Message))
	if err != nil {
		return nil, err
	}
	response, err := handle(ctx, request)
	r.settle(ctx, entry, response, err)
	return response, err
}

func (r Recorder) stream(server any, stream grpc.ServerStream, info *grpc.StreamServerInfo, handle grpc.StreamHandler) error {
	if !covers(info.FullMethod, auth.CallerFrom(stream.Context())) {
		return handle(server, stream)
	}
	recorded := &recordedStream{ServerStream: stream, recorder: r, method: info.FullMethod}
	err := handle(server, recorded)
	if err == nil || recorded.response == nil { // An export that has begun stays on record, however it ends.
		r.settle(stream.Context(), recorded.entry, recorded.response, err)
	}
	return err
}

// begin returns no entry for a preview.
func (r Recorder) begin(ctx context.Context, method string, request proto.Message) (*Entry, error) {
	if isPreview(request) {
		return nil, nil
	}
	if r.DB == nil {
		return nil, errNoDatabase
	}
	entry := newEntry(ctx, auth.CallerFrom(ctx), path.Base(method), r.Now())
	collectIDs(entry.IDs, request)
	if err := database.Write(ctx, r.DB, func(tx *gorm.DB) error { return tx.Create(entry).Error }); err != nil {
		return nil, fmt.Errorf("write the audit log: %w", err)
	}
	return entry, nil
}

// settle confirms the entry of a call that succeeded, and withdraws that of one that was refused.
// After any other failure the change may have been made, so its entry stays.
func (r Recorder) settle(ctx context.Context, entry *Entry, response any, failure error) {
	if entry == nil {
		return
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), settleTimeout)
	defer cancel()
	var err error
	switch {
	case failure == nil:
		if message, ok := response.(proto.Message); ok {
			collectIDs(entry.IDs, message)
		}
		err = r.DB.WithContext(ctx).Model(entry).Updates(Entry{IDs: entry.IDs, Confirmed: true}).Error
	case isRefusal(failure):
		err = r.DB.WithContext(ctx).Delete(entry).Error
	}
	if err != nil {
		r.Log.WarnContext(ctx, "an audit entry stays unconfirmed", "entry", entry.ID, "refused", failure != nil, "error", err)
	}
}

func isRefusal(err error) bool {
	st, _ := apierr.Public(err)
	return st.Code() != codes.Unavailable && st.Code() != codes.Internal
}

// recordedStream begins its entry with the first message, which names what the call is about.
type recordedStream struct {
	grpc.ServerStream
	recorder Recorder
	method   string
	begun    bool
	entry    *Entry
	response any
}

func (s *recordedStream) RecvMsg(request any) (err error) {
	if err = s.ServerStream.RecvMsg(request); err == nil && !s.begun {
		s.entry, err = s.recorder.begin(s.Context(), s.method, request.(proto.Message))
		s.begun = err == nil
	}
	return err
}

func (s *recordedStream) SendMsg(response any) error {
	s.response = response
	return s.ServerStream.SendMsg(response)
}
