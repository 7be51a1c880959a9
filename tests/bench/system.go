package main

import (
	"context"
	"fmt"

	"github.com/flashdraw/flashdraw/tests/bench/meter"
	"github.com/flashdraw/flashdraw/tests/rig"
)

const (
	flashdraw       = "flashdraw"
	headlineName    = "headline"
	headlinePlayers = 100_000
)

// system is flashdraw as a contender.
type system struct {
	admin rig.Client
	nodes []*rig.Node
	// deployment is nil for `flashdraw dev`.
	deployment *rig.Deployment
	productID  int64
	// players holds the access tokens of the headline's players.
	players []string
	warmed  bool
}

// deploy starts the gateway, draw and the rest as three processes, at default settings.
func (b *bench) deploy(ctx context.Context) (*system, error) {
	deployment, err := rig.Deploy(ctx, b.stores, b.dir, rig.Split(1, 1), nil)
	if err != nil {
		return nil, err
	}
	b.onClose(deployment.Close)
	s := &system{admin: deployment.Admin(), nodes: deployment.Nodes, deployment: deployment}
	return s, s.furnish(ctx, b.scaled(headlinePlayers))
}

// deployWarm is deploy for a suite that runs no race, which would do the warming.
func (b *bench) deployWarm(ctx context.Context) (*system, error) {
	s, err := b.deploy(ctx)
	if err != nil {
		return nil, err
	}
	return s, b.warm(ctx, s.headline())
}

// headline is the headline's load on this system.
func (s *system) headline() lane { return headlineRush(s, s.players).as(headlineName) }

// furnish adds what every suite needs: a product to give away, and players.
func (s *system) furnish(ctx context.Context, players int) error {
	product, err := s.admin.CreateProduct(ctx, "Mug")
	if err != nil {
		return err
	}
	s.productID = product.GetId()
	s.players, err = s.signIn(ctx, "player", players)
	return err
}

// signIn returns the access tokens of count players.
func (s *system) signIn(ctx context.Context, prefix string, count int) ([]string, error) {
	players, err := s.admin.SignInMany(ctx, prefix, count)
	if err != nil {
		return nil, fmt.Errorf("sign players in: %w", err)
	}
	accessTokens := make([]string, len(players))
	for i, player := range players {
		accessTokens[i] = player.GetAccessToken()
	}
	return accessTokens, nil
}

func (s *system) url() string { return s.admin.BaseURL }

func (s *system) processes() (processes []meter.Process) {
	for _, node := range s.nodes {
		if node.Running() {
			processes = append(processes, meter.Process{Name: nodeName(node), Pid: node.Pid()})
		}
	}
	return processes
}

func nodeName(node *rig.Node) string {
	switch {
	case len(node.Services) == 1:
		return node.Services[0]
	case node.Runs(rig.Gateway):
		return "all"
	default:
		return "rest"
	}
}
