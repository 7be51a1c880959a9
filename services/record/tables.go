package record

import (
	"database/sql"
	"time"
)

// The tables that record owns. pkg/schema describes their columns.

type gameRecord struct {
	GameID      int64 `gorm:"primaryKey;autoIncrement:false"`
	ClosedBelow int64
	Draws       int64
	Players     int64
}

func (gameRecord) TableName() string { return "game_record" }

type logRow struct {
	GameID   int64
	Epoch    int64
	Seq      int64
	DrawTime time.Time
	Draws    int
	Wins     int
	Entry    []byte
}

func (logRow) TableName() string { return "draw_log" }

type hitRow struct {
	ID         string
	GameID     int64
	PrizeID    int64
	Unit       int64
	ProductID  int64
	UserID     sql.NullInt64
	EntrantID  sql.NullInt64
	Points     int32
	Epoch      int64
	Seq        int64
	Token      int64
	HitTime    time.Time
	State      string
	GameTitle  string
	PrizeName  string
	Tier       int32
	TierName   string
	UserName   string
	ExternalID string
}

func (hitRow) TableName() string { return "card_user_hit" }

// optionalID stores 0 as NULL.
func optionalID(id int64) sql.NullInt64 {
	return sql.NullInt64{Int64: id, Valid: id != 0}
}

type prizeTally struct {
	GameID  int64
	PrizeID int64
	Awarded int64
}

func (prizeTally) TableName() string { return "prize_tally" }

type timelineRow struct {
	GameID      int64
	StepSeconds int64
	StartUnix   int64
	Draws       int64
	Wins        int64
}

func (timelineRow) TableName() string { return "game_timeline" }

type pickTally struct {
	GameID  int64
	Version int64
	PrizeID int64
	Picks   int64
}

func (pickTally) TableName() string { return "pick_tally" }
