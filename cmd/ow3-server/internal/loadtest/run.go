package loadtest

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/netproto/client"
)

// Plan is what to run.
type Plan struct {
	Options  client.Options
	Clients  int
	Duration time.Duration
	Orders   bool
}

// Report is what the clients saw.
type Report struct {
	ClientsInWorld int     `json:"clients_in_world"`
	Snapshots      uint64  `json:"snapshots"`
	Entities       int     `json:"entities"`
	BytesPerSecond float64 `json:"bytes_per_second"`
	Orders         int     `json:"orders"`
	OrderLatency   struct {
		P50 float64 `json:"p50"`
		P99 float64 `json:"p99"`
	} `json:"order_latency_ms"`
}

func (r Report) String() string {
	text := fmt.Sprintf("clients in world  %d\nsnapshots         %d\nentities          %d\nbytes a second    %.0f for each client\n",
		r.ClientsInWorld, r.Snapshots, r.Entities, r.BytesPerSecond)
	if r.Orders > 0 {
		text += fmt.Sprintf("order latency     p50 %.1f ms, p99 %.1f ms, of %d orders\n", r.OrderLatency.P50, r.OrderLatency.P99, r.Orders)
	}
	return text
}

// result is one client's share.
type result struct {
	entered   bool
	snapshots uint64
	entities  int
	rate      float64
	latencies []time.Duration
	err       error
}

// Run plays the clients. The error is that of the first one that did not stay to the end.
func Run(ctx context.Context, plan Plan) (report Report, err error) {
	results := make([]result, plan.Clients)
	var measuring, running sync.WaitGroup
	measuring.Add(plan.Clients)
	for i := range results {
		running.Go(func() {
			options := plan.Options
			options.Name, options.SkipMap = fmt.Sprintf("load %d", i+1), true
			c := client.Dial(options)
			defer c.Leave()
			results[i] = play(ctx, c, plan)
			measuring.Done()
			measuring.Wait() // one who left early could end the match for the rest
		})
	}
	running.Wait()

	var latencies []time.Duration
	for _, r := range results {
		if err == nil {
			err = r.err
		}
		if r.entered {
			report.ClientsInWorld++
			report.Snapshots += r.snapshots
			report.Entities = max(report.Entities, r.entities)
			report.BytesPerSecond += (r.rate - report.BytesPerSecond) / float64(report.ClientsInWorld)
			latencies = append(latencies, r.latencies...)
		}
	}
	if report.Orders = len(latencies); report.Orders > 0 {
		slices.Sort(latencies)
		report.OrderLatency.P50 = latencies[len(latencies)/2].Seconds() * 1000
		report.OrderLatency.P99 = latencies[len(latencies)*99/100].Seconds() * 1000
	}
	return report, err
}

const enterLimit = time.Minute

func enter(ctx context.Context, c *client.Client) error {
	var readyAt time.Time
	for began := time.Now(); c.State() != client.InWorld; c.Poll() {
		if err := errors.Join(c.Err(), ctx.Err()); err != nil {
			return err
		}
		if time.Since(began) > enterLimit {
			return fmt.Errorf("no match began within %s; connect more clients, or lower the server's --start-after", enterLimit)
		}
		if c.State() == client.InLobby && c.Lobby().Phase == netproto.PhaseLobby && time.Since(readyAt) > time.Second {
			readyAt = time.Now()
			if err := c.Send(&netproto.Ready{On: true}); err != nil {
				return err
			}
		}
		c.Wait(ctx)
	}
	return nil
}

func play(ctx context.Context, c *client.Client, plan Plan) (r result) {
	if r.err = enter(ctx, c); r.err != nil {
		return r
	}
	r.entered = true
	began, before := time.Now(), c.Stats()
	var commander commander
	for time.Since(began) < plan.Duration && ctx.Err() == nil {
		c.Wait(ctx)
		c.Poll()
		if r.err = c.Err(); r.err != nil {
			break
		}
		c.Mirror().TakeEvents()
		if plan.Orders && c.State() == client.InWorld {
			commander.think(c)
		}
		stats := c.Stats()
		r.snapshots, r.entities = stats.Snapshots-before.Snapshots, c.Mirror().Len()
		r.rate = float64(stats.BytesReceived-before.BytesReceived) / time.Since(began).Seconds()
	}
	r.latencies = commander.latencies
	return r
}
