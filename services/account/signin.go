package account

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"
	"gorm.io/gorm"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	"github.com/flashdraw/flashdraw/pkg/auth"
	"github.com/flashdraw/flashdraw/pkg/database"
	accountv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/account/v1"
	apiv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/api/v1"
)

type user struct {
	ID                        int64
	ExternalID                string
	Name                      string
	Level                     int32
	Email                     *string
	Role, State, PasswordHash string
	Generation                int32
	PhoneSealed               []byte
	CreateTime                time.Time
}

func (user) TableName() string { return "card_user" }

// SignInPlayers implements PlayerService.
func (s *Service) SignInPlayers(ctx context.Context, request *accountv1.SignInPlayersRequest) (*accountv1.SignInPlayersResponse, error) {
	var mistakes apierr.Fields
	for i, player := range request.GetPlayers() {
		if id := player.GetExternalId(); id != strings.TrimSpace(id) {
			mistakes.Add(fmt.Sprintf("players[%d].externalId", i), "must not begin or end with a space")
		}
	}
	if err := mistakes.Err(); err != nil {
		return nil, err
	}
	var users map[string]*user
	err := database.Write(ctx, s.deps.DB, func(tx *gorm.DB) (err error) {
		users, err = s.upsert(tx, request.GetPlayers())
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("store the players: %w", err)
	}
	expiry, response := s.deps.Now().Add(s.deps.AccessTokenTTL).Truncate(time.Millisecond), new(accountv1.SignInPlayersResponse)
	for _, player := range request.GetPlayers() {
		u := users[player.GetExternalId()]
		response.Players = append(response.Players, &accountv1.SignInPlayersResponse_Player{
			Id: u.ID, ExternalId: u.ExternalID, ExpireTime: timestamppb.New(expiry),
			AccessToken: s.tokens.Sign(auth.Caller{Role: apiv1.Role_PLAYER, ID: u.ID, Level: u.Level}, expiry),
		})
	}
	return response, nil
}

func (s *Service) upsert(tx *gorm.DB, players []*accountv1.SignInPlayersRequest_Player) (map[string]*user, error) {
	users, err := findUsers(tx, players)
	if err != nil {
		return nil, err
	}
	var added []user
	for _, player := range players {
		if users[player.GetExternalId()] == nil {
			u := user{Role: "PLAYER", State: "ACTIVE", ExternalID: player.GetExternalId(), CreateTime: database.Time(s.deps.Now())}
			s.apply(&u, player)
			added = append(added, u)
		}
	}
	if len(added) > 0 {
		// In one order, so that two calls with the same new players cannot deadlock.
		slices.SortStableFunc(added, func(a, b user) int { return strings.Compare(a.ExternalID, b.ExternalID) })
		if err := tx.Clauses(database.SkipDuplicates).Create(added).Error; err != nil {
			return nil, err
		}
		if users, err = findUsers(tx, players); err != nil {
			return nil, err
		}
	}
	for _, player := range players {
		if u := users[player.GetExternalId()]; s.apply(u, player) {
			if err := tx.Save(u).Error; err != nil {
				return nil, err
			}
		}
	}
	return users, nil
}

func findUsers(tx *gorm.DB, players []*accountv1.SignInPlayersRequest_Player) (map[string]*user, error) {
	ids := make([]string, len(players))
	for i, player := range players {
		ids[i] = player.GetExternalId()
	}
	var rows []*user
	err := tx.Where("external_id IN ?", ids).Find(&rows).Error
	users := make(map[string]*user, len(rows))
	for _, row := range rows {
		users[row.ExternalID] = row
	}
	return users, err
}

// apply copies the fields that were sent, and reports whether any was new.
func (s *Service) apply(u *user, player *accountv1.SignInPlayersRequest_Player) (changed bool) {
	if player.Name != nil && u.Name != player.GetName() {
		u.Name, changed = player.GetName(), true
	}
	if player.Level != nil && u.Level != player.GetLevel() {
		u.Level, changed = player.GetLevel(), true
	}
	if player.Email != nil && (u.Email == nil || *u.Email != player.GetEmail()) {
		u.Email, changed = player.Email, true
	}
	if player.Phone != nil {
		if phone, err := s.phones.Open(u.PhoneSealed); err != nil || string(phone) != player.GetPhone() {
			u.PhoneSealed, changed = s.phones.Seal([]byte(player.GetPhone())), true
		}
	}
	return changed
}
