package account

import (
	"context"
	"fmt"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	"github.com/flashdraw/flashdraw/pkg/loop"
	accountv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/account/v1"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
	notifyv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/notify/v1"
)

const maxOutgoingCodes = 4096

var (
	errMailOff = apierr.New(codes.FailedPrecondition, apiv1.Reason_CHANNEL_OFF, "mail is off on this server; its operator has to set FLASHDRAW_SMTP")
	errSMSOff  = apierr.New(codes.FailedPrecondition, apiv1.Reason_CHANNEL_OFF, "SMS is not set up on this server; use a mail address")
)

type outgoingCode struct {
	to      claim
	message *notifyv1.SendCodeRequest
}

// SendCode implements SessionService. It does the same for every address and number. Whether there
// is anybody to send to is found out after it has answered, so not even its time gives that away.
func (s *Service) SendCode(ctx context.Context, request *accountv1.SendCodeRequest) (*accountv1.SendCodeResponse, error) {
	to, err := readContact(request)
	if err != nil {
		return nil, err
	}
	channel, err := s.channelFor(ctx, to)
	if err != nil {
		return nil, err
	}
	if err := s.throttle.spend(ctx, sendingLimits(to.value, callerNetwork(ctx))); err != nil {
		return nil, err
	}
	digits, expiry, err := s.codes.issue(ctx, to)
	if err != nil {
		return nil, fmt.Errorf("make a code: %w", err)
	}
	message := &notifyv1.SendCodeRequest{
		Channel: channel, To: to.value, Code: digits, Purpose: notifyv1.Purpose_SIGN_IN, ExpireTime: timestamppb.New(expiry), Language: request.GetLanguage(),
	}
	if request.GetForReset() {
		message.Purpose = notifyv1.Purpose_RESET_PASSWORD
	}
	select {
	case s.outgoing <- outgoingCode{to, message}:
		return &accountv1.SendCodeResponse{ExpireTime: timestamppb.New(expiry)}, nil
	default:
		return nil, apierr.ErrOverloaded
	}
}

func (s *Service) channelFor(ctx context.Context, to claim) (notifyv1.Channel, error) {
	on, err := s.deps.Notify.GetChannels(ctx, &notifyv1.GetChannelsRequest{})
	switch {
	case err != nil:
		return 0, fmt.Errorf("ask which channels are on: %w", err)
	case to.field == emailField && on.GetMail():
		return notifyv1.Channel_MAIL, nil
	case to.field == emailField:
		return 0, errMailOff
	case on.GetSms():
		return notifyv1.Channel_SMS, nil
	default:
		return 0, errSMSOff
	}
}

// sendCodes hands codes to notify until ctx ends. One that is lost in a crash is simply asked for again.
func (s *Service) sendCodes(ctx context.Context) {
	for {
		select {
		case next := <-s.outgoing:
			briefly, cancel := context.WithTimeout(ctx, 10*time.Second)
			_ = loop.UntilDone(briefly, s.deps.Log, "send a code", func() error { return s.send(briefly, next) }) // It logs why it gave up.
			cancel()
		case <-ctx.Done():
			return
		}
	}
}

// send writes only to those who can use the code, so that a closed server cannot be made to message strangers.
func (s *Service) send(ctx context.Context, next outgoingCode) error {
	db := s.deps.DB.WithContext(ctx)
	u, err := s.users.first(s.users.whereOwns(db, next.to.field, next.to.value))
	if err != nil || u != nil && u.State != active {
		return err
	}
	if u != nil {
		next.message.PlayerId = u.ID
	} else if open, err := s.isRegistrationOpen(db); err != nil || !open || next.message.GetPurpose() == notifyv1.Purpose_RESET_PASSWORD {
		return err
	}
	_, err = s.deps.Notify.SendCode(ctx, next.message)
	return err
}
