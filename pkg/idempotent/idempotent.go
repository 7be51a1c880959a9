// Package idempotent makes a retry free: a requestId is kept for good, and a
// repeat gets the first answer.
package idempotent

import (
	"fmt"

	"google.golang.org/grpc/codes"
	"google.golang.org/protobuf/proto"
	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	"github.com/flashdraw/flashdraw/pkg/database"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
)

// ErrReused refuses a requestId that comes again with another body.
var ErrReused = apierr.New(codes.AlreadyExists, apiv1.Reason_REQUEST_ID_REUSED,
	"this requestId was used before with another body; send the first body to get its answer again, or use a new requestId")

// Request is a call that carries a requestId of at most 64 bytes.
type Request interface {
	proto.Message
	GetRequestId() string
}

type row struct {
	Scope     string `gorm:"primaryKey"`
	RequestID []byte `gorm:"primaryKey"`
	// Request is kept whole, since a hash would depend on an encoding that protobuf does not keep stable.
	Request []byte
	Answer  []byte
}

func (row) TableName() string { return "answered_request" }

// Do runs work and keeps its answer, unless the request was answered before. An
// id is unique within its scope, which names one call on one resource.
//
// tx must come from database.Write, and must be rolled back if Do fails. The id
// is then kept exactly when the work is, and a refused request may be sent again.
func Do[Answer proto.Message](tx *gorm.DB, scope string, request Request, work func() (Answer, error)) (Answer, error) {
	var none Answer
	body, err := proto.Marshal(request)
	if err != nil {
		return none, fmt.Errorf("encode the request: %w", err)
	}
	// The key makes a concurrent repeat wait here until the first call commits or rolls back.
	id := []byte(request.GetRequestId())
	claim := tx.Clauses(database.SkipDuplicates).Create(&row{Scope: scope, RequestID: id, Request: body})
	if claim.Error != nil {
		return none, fmt.Errorf("claim the requestId: %w", claim.Error)
	}
	kept := tx.Model(&row{}).Where("scope = ? AND request_id = ?", scope, id)
	if claim.RowsAffected == 0 {
		return replay[Answer](kept, request)
	}
	answer, err := work()
	if err != nil {
		return none, err
	}
	return answer, keep(kept, answer)
}

func keep(kept *gorm.DB, answer proto.Message) error {
	encoded, err := proto.Marshal(answer)
	if err == nil {
		err = kept.Update("answer", encoded).Error
	}
	if err != nil {
		return fmt.Errorf("keep the answer: %w", err)
	}
	return nil
}

func replay[Answer proto.Message](kept *gorm.DB, request Request) (none Answer, _ error) {
	var first row
	if err := kept.Take(&first).Error; err != nil {
		return none, fmt.Errorf("read the first answer: %w", err)
	}
	firstRequest := request.ProtoReflect().New().Interface()
	if err := proto.Unmarshal(first.Request, firstRequest); err != nil {
		return none, fmt.Errorf("decode the first request: %w", err)
	}
	if !proto.Equal(firstRequest, request) {
		return none, ErrReused
	}
	answer := none.ProtoReflect().New().Interface().(Answer)
	if err := proto.Unmarshal(first.Answer, answer); err != nil {
		return none, fmt.Errorf("decode the first answer: %w", err)
	}
	return answer, nil
}
