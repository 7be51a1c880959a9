package account

import (
	"cmp"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/flashdraw/flashdraw/pkg/auth"
	accountv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/account/v1"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
)

// The states of a user, as they are stored.
const (
	active   = "ACTIVE"
	disabled = "DISABLED"
	erased   = "ERASED"
)

var playerRole = apiv1.Role_PLAYER.String()

// user is a player or a member of staff. The unique columns are NULL when they are empty.
type user struct {
	ID           int64
	Role         string
	State        string
	Name         string
	Level        int32
	ExternalID   string
	Email        string
	PhoneSealed  []byte
	PhoneHash    []byte
	StaffEmail   string
	PasswordHash string
	Generation   int32
	CreateTime   time.Time

	// Phone is the number in the clear, which userStore opens and seals.
	Phone string `gorm:"-"`
}

func (user) TableName() string { return "card_user" }

func (u *user) isPlayer() bool { return u.Role == playerRole }

func (u *user) player() *accountv1.Player {
	return &accountv1.Player{
		Id: u.ID, ExternalId: u.ExternalID, Name: u.Name, Level: u.Level, Email: u.Email, Phone: u.Phone,
		State: accountv1.Player_State(accountv1.Player_State_value[u.State]), CreateTime: timestamppb.New(u.CreateTime),
	}
}

func (u *user) staff() *accountv1.Staff {
	return &accountv1.Staff{
		Id: u.ID, Email: u.StaffEmail, Name: u.Name, Role: roleNamed(u.Role), Disabled: u.State != active, CreateTime: timestamppb.New(u.CreateTime),
	}
}

func (u *user) me() *accountv1.Me {
	return &accountv1.Me{
		Id: u.ID, Role: roleNamed(u.Role), Name: u.Name, Email: cmp.Or(u.Email, u.StaffEmail), Phone: u.Phone, ExternalId: u.ExternalID, Level: u.Level,
	}
}

// caller is what goes into their access tokens.
func (u *user) caller(sessionID int64) auth.Caller {
	return auth.Caller{Role: roleNamed(u.Role), ID: u.ID, Level: u.Level, Generation: u.Generation, SessionID: sessionID}
}

func roleNamed(name string) apiv1.Role {
	return apiv1.Role(apiv1.Role_value[name])
}

func orNull(text string) any {
	if text == "" {
		return nil
	}
	return text
}
