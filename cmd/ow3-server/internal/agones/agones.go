// Package agones keeps a game server's lifecycle with the Agones sidecar, through its REST API
// (https://agones.dev/site/docs/guides/client-sdks/rest/).
package agones

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"net/http"
	"strings"
	"time"
)

// Sidecar is the SDK server in our pod.
type Sidecar struct {
	URL  string
	Log  *slog.Logger
	HTTP *http.Client
}

// Activity is what the game server is doing.
type Activity struct {
	Clients int
	Done    bool // its match has ended
}

const (
	// beat must be well within the Fleet's health.periodSeconds.
	beat = time.Second
	// emptyLimit is how long an allocated server waits with no client before it gives itself back.
	emptyLimit = 5 * time.Minute
)

// Run says that the server is ready, then healthy on each beat that look answers, and allocated once a client
// comes. It returns true when the server has done its job, and false if look fails or ctx ends. Any call may fail,
// since the sidecar can start after us or restart: it is made again on the next beat.
func (s Sidecar) Run(ctx context.Context, look func() (Activity, error)) (done bool) {
	var ready, allocated, failing bool
	var lastBusy time.Time
	ticker := time.NewTicker(beat)
	defer ticker.Stop()
	for {
		now, err := look()
		if err != nil {
			return false
		}
		switch {
		case !ready:
			err = s.post(ctx, "/ready")
			ready = err == nil
		case !allocated:
			allocated, err = s.allocation(ctx, now.Clients > 0)
			lastBusy = time.Now()
		case now.Clients > 0:
			lastBusy = time.Now()
		}
		if now.Done || allocated && time.Since(lastBusy) > emptyLimit {
			return true
		}
		if unhealthy := s.post(ctx, "/health"); err == nil {
			err = unhealthy
		}
		if err != nil && !failing && ctx.Err() == nil {
			s.Log.Warn("the Agones sidecar does not answer; trying on", "error", err)
		}
		failing = err != nil
		select {
		case <-ctx.Done():
			return false
		case <-ticker.C:
		}
	}
}

// allocation reports whether the server is allocated, by a matchmaker or else by a client that came on its own.
// The server must be Ready first: Agones moves it there a moment after /ready, and that would undo an allocation.
func (s Sidecar) allocation(ctx context.Context, inUse bool) (bool, error) {
	var server struct {
		Status struct{ State string }
	}
	if err := s.call(ctx, http.MethodGet, "/gameserver", "", &server); err != nil {
		return false, err
	}
	if server.Status.State == "Ready" && inUse {
		return false, s.post(ctx, "/allocate") // the next beat sees whether it took
	}
	return server.Status.State == "Allocated", nil
}

// Shutdown asks Agones to delete the game server.
func (s Sidecar) Shutdown(ctx context.Context) (err error) {
	for attempt := range 5 {
		time.Sleep(time.Duration(attempt) * beat / 4)
		if err = s.post(ctx, "/shutdown"); err == nil {
			break
		}
	}
	return err
}

func (s Sidecar) post(ctx context.Context, path string) error {
	return s.call(ctx, http.MethodPost, path, "{}", nil)
}

func (s Sidecar) call(ctx context.Context, method, path, body string, answer any) error {
	ctx, cancel := context.WithTimeout(ctx, 2*beat)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, method, s.URL+path, strings.NewReader(body))
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := s.HTTP.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s %s: %s", method, path, response.Status)
	}
	if answer == nil {
		return nil
	}
	return json.NewDecoder(response.Body).Decode(answer)
}
