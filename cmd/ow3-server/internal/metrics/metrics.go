// Package metrics is what the daemon tells Prometheus. Labels are bounded, and never hold a player's text.
package metrics

import (
	"runtime"
	"strconv"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/ow3-project/ow3/cmd/internal/cli"
	"github.com/ow3-project/ow3/pkg/netproto"
)

// Set is one daemon's metrics, in a registry of their own.
type Set struct {
	Registry *prometheus.Registry

	Ticks, TickOverruns, Snapshots, Retransmits, Reconnects, Matches prometheus.Counter
	TickDuration, SnapshotBytes, RoundTrip, Loss, SaveDuration       prometheus.Histogram
	GameTime, Entities, Clients                                      prometheus.Gauge

	TickPhases     *prometheus.CounterVec // by phase
	Bytes          *prometheus.CounterVec // by direction
	RefusedPackets *prometheus.CounterVec // by reason
	Members        *prometheus.GaugeVec   // by state

	ScriptErrors, Panics, Resumes                 prometheus.Counter
	MissingNatives, Playing, Draining, ConfigGood prometheus.Gauge

	TickSystems  *prometheus.CounterVec // by system
	MatchesEnded *prometheus.CounterVec // by outcome
	DiskErrors   *prometheus.CounterVec // by file
}

// New registers the metrics.
func New() *Set {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	factory := promauto.With(registry)
	counter := func(name, help string) prometheus.Counter {
		return factory.NewCounter(prometheus.CounterOpts{Name: name, Help: help})
	}
	counters := func(name, help, label string, known ...string) *prometheus.CounterVec {
		vector := factory.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, []string{label})
		for _, value := range known { // a series that first appears at 1 shows no increase
			vector.WithLabelValues(value)
		}
		return vector
	}
	gauge := func(name, help string) prometheus.Gauge {
		return factory.NewGauge(prometheus.GaugeOpts{Name: name, Help: help})
	}
	histogram := func(name, help string, buckets ...float64) prometheus.Histogram {
		return factory.NewHistogram(prometheus.HistogramOpts{Name: name, Help: help, Buckets: buckets})
	}
	factory.NewGauge(prometheus.GaugeOpts{
		Name: "ow3_build_info", Help: "Always 1; the labels describe the program.",
		ConstLabels: prometheus.Labels{"version": cli.Version, "goversion": runtime.Version(), "protocol": strconv.Itoa(netproto.Version)},
	}).Set(1)
	return &Set{
		Registry:     registry,
		Ticks:        counter("ow3_ticks_total", "Simulation ticks run."),
		TickOverruns: counter("ow3_tick_overruns_total", "Ticks that took longer than the time between ticks."),
		TickDuration: histogram("ow3_tick_duration_seconds", "Time of a tick, from reading commands to sending snapshots.",
			prometheus.ExponentialBuckets(1.0/8192, 2, 13)...),
		TickPhases: counters("ow3_tick_phase_seconds_total", "Time spent in each phase of the ticks.", "phase"),
		GameTime:   gauge("ow3_game_time_seconds", "Game time of the running match."),
		Entities:   gauge("ow3_entities", "Units, destructables, items and effects in the running match."),
		Matches:    counter("ow3_matches_total", "Matches started."),
		SaveDuration: histogram("ow3_save_duration_seconds", "How long a save held the tick.",
			prometheus.ExponentialBuckets(0.001, 2, 10)...),

		Snapshots:      counter("ow3_snapshots_total", "Snapshot datagrams sent."),
		SnapshotBytes:  histogram("ow3_snapshot_bytes", "Size of a snapshot datagram, without the envelope.", 16, 32, 64, 128, 256, 512, 1024, 1200),
		Bytes:          counters("ow3_network_bytes_total", "UDP payload of the connections.", "direction", "sent", "received"),
		Retransmits:    counter("ow3_retransmits_total", "Reliable segments sent again."),
		RefusedPackets: counters("ow3_refused_packets_total", "Packets that were ignored.", "reason"),

		Clients:    gauge("ow3_clients", "Connected clients."),
		Members:    factory.NewGaugeVec(prometheus.GaugeOpts{Name: "ow3_members", Help: "Clients by state, with those whose slot is kept."}, []string{"state"}),
		Reconnects: counter("ow3_reconnects_total", "Clients that came back to their place."),
		RoundTrip: histogram("ow3_client_round_trip_seconds", "Each client's round trip, sampled every second.",
			prometheus.ExponentialBuckets(0.002, 2, 10)...),
		Loss: histogram("ow3_client_loss_ratio", "Each client's share of lost snapshots, sampled every second.", 0, 0.02, 0.05, 0.1, 0.2, 0.5),

		TickSystems:    counters("ow3_tick_system_seconds_total", "Time of the step phase, by the simulation's system.", "system"),
		Playing:        gauge("ow3_playing", "1 while a match is running and not paused."),
		MatchesEnded:   counters("ow3_matches_ended_total", "Matches ended.", "outcome", "finished", "abandoned", "stopped", "crashed"),
		ScriptErrors:   counter("ow3_script_errors_total", "Distinct errors of the maps' scripts, counted once in each match."),
		MissingNatives: gauge("ow3_missing_natives", "Natives that the running match has called and the engine lacks."),

		Panics:     counter("ow3_panics_total", "Faults of the engine that the daemon survived."),
		Resumes:    counter("ow3_resumes_total", "Matches resumed after a restart."),
		DiskErrors: counters("ow3_disk_errors_total", "Failed writes.", "file", "autosave", "journal", "replay", "result", "report"),
		Draining:   gauge("ow3_draining", "1 while the daemon waits for the match to end, to exit."),
		ConfigGood: gauge("ow3_config_last_reload_successful", "0 if the last reload of the settings was refused."),
	}
}
