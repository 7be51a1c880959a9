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
	// demo is nil with --no-demo.
	demo *demo
}

func (w welcome) print(to io.Writer) {
	fmt.Fprintf(to, `
flashdraw is running.
  console    %[1]s/admin
  HTTP       %[1]s  (described at %[1]s/openapi.json)
  gRPC       %[2]s
  admin key  %[3]s

`, w.url, w.grpc, w.adminKey)
	if w.demo == nil {
		return
	}
	// A browser never sends a fragment to a server, and the pages remove it from the address.
	fmt.Fprintf(to, `Open the demo. These links sign you in, so keep them to yourself:

  Red envelopes  %[1]s/play/%[2]d#accessToken=%[5]s
  Lucky wheel    %[1]s/play/%[3]d#accessToken=%[5]s
  Live stage     %[1]s/stage/%[4]d#accessToken=%[6]s
  Console        %[1]s/admin#accessToken=%[6]s

`, w.url, w.demo.flashID, w.demo.wheelID, w.demo.liveID, w.demo.playerToken, w.demo.operatorKey)
	fmt.Fprintf(to, `Paste this into another terminal to sign a player in and win a prize:

  TOKEN=$(curl -s %[1]s/v1/players:signIn -H "Authorization: Bearer %[2]s" \
    -d '{"players": [{"externalId": "u-1", "name": "Demo player"}]}' | grep -o 'fdt_[^"]*')
  curl -s %[1]s/v1/games/%[3]d/draws -H "Authorization: Bearer $TOKEN" -d '{"requestId": "first"}'

`, w.url, w.adminKey, w.demo.flashID)
}
