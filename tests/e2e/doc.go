// Package e2e tests the flashdraw binary from outside, as its users meet it.
//
// Plain `go test` runs the suite on `flashdraw dev`. With the build tag stack and .stack/env
// loaded, it runs on `flashdraw serve` and real Redis, Kafka and MySQL.
//
// Tests share one app, and each makes its own games and players. The files named fixture_* hold
// what they are written with: start at App.OpenFlash.
package e2e
