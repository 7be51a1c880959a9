package wallet

import (
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	walletv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/wallet/v1"
)

type walletRow struct {
	UserID  int64 `gorm:"primaryKey;autoIncrement:false"`
	Points  int64
	Entries int64
}

func (walletRow) TableName() string { return "wallet" }

// entry is a line of a player's ledger.
type entry struct {
	UserID       int64
	Number       int64
	OnceKey      []byte
	Cause        string
	Subject      string
	GameID       int64
	PointsDelta  int64
	ChancesDelta int32
	PointsAfter  int64
	Note         string
	CreateTime   time.Time
}

func (entry) TableName() string { return "wallet_entry" }

func (e entry) cause() walletv1.Entry_Cause {
	return walletv1.Entry_Cause(walletv1.Entry_Cause_value[e.Cause])
}

func (e entry) proto() *walletv1.Entry {
	return &walletv1.Entry{
		PlayerId: e.UserID, Number: e.Number, Cause: e.cause(), Subject: e.Subject, GameId: e.GameID,
		PointsDelta: e.PointsDelta, ChancesDelta: e.ChancesDelta, Points: &e.PointsAfter,
		Note: e.Note, CreateTime: timestamppb.New(e.CreateTime),
	}
}

type chancesRow struct {
	GameID  int64 `gorm:"primaryKey"`
	UserID  int64 `gorm:"primaryKey"`
	Granted int64
}

func (chancesRow) TableName() string { return "wallet_chances" }

type handoverRow struct {
	ID      int64
	Request []byte
}

func (handoverRow) TableName() string { return "wallet_handover" }

type offerRow struct {
	OfferID int64 `gorm:"primaryKey;autoIncrement:false"`
	Sold    int32
}

func (offerRow) TableName() string { return "wallet_offer" }
