package main

import (
	"fmt"
	"io"
)

// welcome is what `dev` tells a newcomer.
type welcome struct {
	url, grpc string
	// adminKey is a shell expression that gives the key, which is never printed.
	adminKey string
	// demoID is 0 without a demo.
	demoID int64
}

func (w welcome) print(to io.Writer) {
	fmt.Fprintf(to, `
flashdraw is running.
  HTTP       %[1]s  (described at %[1]s/openapi.json)
  gRPC       %[2]s
  admin key  %[3]s

`, w.url, w.grpc, w.adminKey)
	if w.demoID == 0 {
		return
	}
	fmt.Fprintf(to, `Paste this into another terminal to sign a player in and win a prize:

  TOKEN=$(curl -s %[1]s/v1/players:signIn -H "Authorization: Bearer %[2]s" \
    -d '{"players": [{"externalId": "u-1", "name": "Demo player"}]}' | grep -o 'fdt_[^"]*')
  curl -s %[1]s/v1/games/%[3]d/draws -H "Authorization: Bearer $TOKEN" -d '{"requestId": "first"}'

The game is at %[1]s/v1/games/%[3]d, and its winners at %[1]s/v1/games/%[3]d/winners.

`, w.url, w.adminKey, w.demoID)
}
