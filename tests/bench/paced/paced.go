// Package paced sends draws at a pace that wrk cannot keep, and times each one.
package paced

import (
	"bytes"
	"context"
	"crypto/rand"
	"net/http"
	"slices"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/valyala/fasthttp"
	"golang.org/x/sync/errgroup"
)

const callTimeout = 30 * time.Second

// Draws says where draws go, and who makes them.
type Draws struct {
	URL string
	// Players holds access tokens, which are used in turn.
	Players []string
}

// Times holds how long each draw took.
type Times struct {
	Won, Lost []time.Duration
	// Refused counts the other answers.
	Refused int
}

// Spent returns the times of wins and losses together.
func (t Times) Spent() []time.Duration { return slices.Concat(t.Won, t.Lost) }

// OneByOne sends each draw a pause after the last was answered, until ctx ends.
func (d Draws) OneByOne(ctx context.Context, pause time.Duration) (times Times, err error) {
	sender := d.newSender(1)
	defer sender.client.CloseIdleConnections()
	for ; err == nil && ctx.Err() == nil; time.Sleep(pause) {
		err = sender.send(time.Now(), &times)
	}
	return times, err
}

// AtRate sends draws on a fixed timetable, whatever the server does. Each is timed from when it
// was due, so the wait for a free connection counts, and a stall cannot hide the calls that it held up.
func (d Draws) AtRate(ctx context.Context, perSecond float64, duration time.Duration, connections int) (all Times, err error) {
	sender := d.newSender(connections)
	defer sender.client.CloseIdleConnections()
	due := make(chan time.Time, connections)
	times := make([]Times, connections)
	group, ctx := errgroup.WithContext(ctx)
	for i := range times {
		group.Go(func() error {
			for moment := range due {
				if err := sender.send(moment, &times[i]); err != nil {
					return err
				}
			}
			return nil
		})
	}
	keepTimetable(ctx, due, time.Duration(float64(time.Second)/perSecond), duration)
	err = group.Wait()
	for _, t := range times {
		all = Times{append(all.Won, t.Won...), append(all.Lost, t.Lost...), all.Refused + t.Refused}
	}
	return all, err
}

func keepTimetable(ctx context.Context, due chan<- time.Time, interval, duration time.Duration) {
	defer close(due)
	began := time.Now()
	for offset := time.Duration(0); offset < duration; offset += interval {
		moment := began.Add(offset)
		time.Sleep(time.Until(moment))
		select {
		case due <- moment:
		case <-ctx.Done():
			return
		}
	}
}

// sender uses fasthttp because it shares the cores with the servers, and net/http's client costs more than they do.
type sender struct {
	Draws
	client *fasthttp.Client
	run    string
	sent   atomic.Int64
}

func (d Draws) newSender(connections int) *sender {
	return &sender{Draws: d, client: &fasthttp.Client{MaxConnsPerHost: connections, MaxIdemponentCallAttempts: 1}, run: rand.Text()}
}

func (s *sender) send(since time.Time, times *Times) error {
	request, response := fasthttp.AcquireRequest(), fasthttp.AcquireResponse()
	defer fasthttp.ReleaseRequest(request)
	defer fasthttp.ReleaseResponse(response)

	n := int(s.sent.Add(1))
	request.SetRequestURI(s.URL)
	request.Header.SetMethod(http.MethodPost)
	request.Header.SetContentType("application/json")
	request.Header.Set("Authorization", "Bearer "+s.Players[n%len(s.Players)])
	request.SetBodyString(`{"requestId":"` + s.run + strconv.Itoa(n) + `"}`)
	if err := s.client.DoTimeout(request, response, callTimeout); err != nil {
		return err
	}
	switch took, body := time.Since(since), response.Body(); {
	case bytes.Contains(body, []byte(`"LOST"`)):
		times.Lost = append(times.Lost, took)
	case bytes.Contains(body, []byte(`"WON"`)):
		times.Won = append(times.Won, took)
	default:
		times.Refused++
	}
	return nil
}
