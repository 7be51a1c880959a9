package account

import (
	"context"
	"fmt"
	"slices"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/flashdraw/flashdraw/pkg/apierr"
	accountv1 "github.com/flashdraw/flashdraw/pkg/proto/flashdraw/account/v1"
)

// SignInPlayers implements PlayerService.
func (s *Service) SignInPlayers(ctx context.Context, request *accountv1.SignInPlayersRequest) (*accountv1.SignInPlayersResponse, error) {
	profiles, err := readProfiles(request.GetPlayers())
	if err != nil {
		return nil, err
	}
	users, err := s.signIns.Ask(ctx, profiles)
	if err != nil {
		return nil, err
	}
	expiry := s.now().Add(s.deps.AccessTokenTTL)
	response := new(accountv1.SignInPlayersResponse)
	for _, u := range users {
		answer := &accountv1.SignInPlayersResponse_Player{Id: u.ID, ExternalId: u.ExternalID}
		if u.State == active {
			answer.AccessToken, answer.ExpireTime = s.tokens.Sign(u.caller(0), expiry), timestamppb.New(expiry)
		} else {
			answer.Disabled = new(true)
		}
		response.Players = append(response.Players, answer)
	}
	return response, nil
}

func readProfiles(sent []*accountv1.SignInPlayersRequest_Player) ([]profile, error) {
	var mistakes apierr.Fields
	profiles := make([]profile, len(sent))
	for i, p := range sent {
		refuse := func(field, format string, args ...any) { mistakes.Add(inList(i, field), format, args...) }
		if p.GetExternalId() == "" {
			refuse(externalIDField, "is required")
		}
		profiles[i] = profile{externalID: p.GetExternalId(), name: p.Name, level: p.Level, email: p.Email, phone: p.Phone}.normalised(refuse)
	}
	return profiles, mistakes.Err()
}

// signInTogether stores the profiles of several calls in one transaction, and returns each call's players.
func (s *Service) signInTogether(ctx context.Context, calls [][]profile) (users [][]*user, err error) {
	err = s.savePlayers(ctx, slices.Concat(calls...), func(b *book) error {
		users = make([][]*user, len(calls))
		for call, profiles := range calls {
			for i, p := range profiles {
				u, _ := b.findOrAdd(p)
				if _, field := b.apply(u, p); field != "" {
					return taken(inList(i, field))
				}
				users[call] = append(users[call], u)
			}
		}
		return nil
	})
	return users, err
}

func inList(index int, field string) string {
	return fmt.Sprintf("players[%d].%s", index, field)
}
