package raffle

import (
	"time"
)

// The tables that raffle writes. raffle.sql explains their columns.

type gameRow struct {
	GameID                           int64 `gorm:"primaryKey;autoIncrement:false"`
	SealedKey                        []byte
	LinkGeneration                   int32
	Joining                          bool
	Entrants, LastEntrant, LastRound int32
	LogStart, LogEnd                 int64
	LogHash                          string
	Scene                            []byte
}

func (gameRow) TableName() string { return "live_game" }

type logRow struct {
	GameID, Seq int64
	Step        []byte
}

func (logRow) TableName() string { return "live_log" }

type entrantRow struct {
	ID                                 int64 `gorm:"primaryKey;autoIncrement:false"`
	UserID                             int64
	ExternalID, Name, GroupName, Email string
	PhoneSealed                        []byte
	PhoneHash, NameHash                int64
	Tickets                            int32
	Absent                             bool
}

func (entrantRow) TableName() string { return "live_entrant" }

type progressRow struct {
	GameID   int64 `gorm:"primaryKey;autoIncrement:false"`
	PrizeID  int64 `gorm:"primaryKey;autoIncrement:false"`
	Drawn    int32
	LastUnit int64
}

func (progressRow) TableName() string { return "live_prize" }

type roundRow struct {
	GameID                         int64 `gorm:"primaryKey;autoIncrement:false"`
	ID                             int64 `gorm:"primaryKey;autoIncrement:false"`
	PrizeID                        int64
	IsManual                       bool
	PoolHash, AudienceNumber, Seed string
	PoolSize                       int32
	VoidSeq                        int64
	DrawTime                       time.Time
}

func (roundRow) TableName() string { return "live_round" }

type winnerRow struct {
	GameID, PrizeID, Unit, RoundID int64
	EntrantID, UserID              int64
	ExternalID, Name, GroupName    string
	IsManual                       bool
	WinSeq, VoidSeq                int64
	WinTime                        time.Time
}

func (winnerRow) TableName() string { return "live_winner" }

type correctionRow struct {
	ID, GameID, RoundID int64
	Kind                string
	People              []named `gorm:"serializer:json"`
	Reason, Actor       string
	CreateTime          time.Time
}

func (correctionRow) TableName() string { return "live_correction" }

type named struct {
	ID   int64  `json:"id"`
	Name string `json:"name"`
}

type revealedRow struct {
	GameID int64 `gorm:"primaryKey;autoIncrement:false"`
}

func (revealedRow) TableName() string { return "revealed_game" }
