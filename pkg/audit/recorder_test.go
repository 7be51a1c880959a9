package audit

import (
	"context"
	"log/slog"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"google.golang.org/genproto/googleapis/api/httpbody"
	"google.golang.org/grpc"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	"github.com/flashdraw/flashdraw/pkg/database/dbtest"
	deliveryv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/delivery/v1"
)

type openStream struct{ grpc.ServerStream }

func (openStream) Context() context.Context { return context.Background() }
func (openStream) RecvMsg(any) error        { return nil }
func (openStream) SendMsg(any) error        { return nil }

func TestRefusedExportIsOnRecordOnlyIfSomeOfItWentOut(t *testing.T) {
	recorder := Recorder{DB: dbtest.Open(t), Log: slog.New(slog.DiscardHandler), Now: time.Now}
	info := &grpc.StreamServerInfo{FullMethod: deliveryv1.DeskService_ExportShipments_FullMethodName}

	for chunks := range 2 {
		require.Error(t, recorder.stream(nil, openStream{}, info, func(_ any, stream grpc.ServerStream) error {
			require.NoError(t, stream.RecvMsg(new(deliveryv1.ExportShipmentsRequest)))
			for range chunks {
				require.NoError(t, stream.SendMsg(new(httpbody.HttpBody)))
			}
			return apierr.WrongState("too many rows")
		}))

		var entries []Entry
		require.NoError(t, recorder.DB.Find(&entries).Error)
		require.Len(t, entries, chunks)
	}
}
