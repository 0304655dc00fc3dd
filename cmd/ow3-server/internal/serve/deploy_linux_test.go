package serve

import (
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

// tool prepares a program that `make test` installs.
func tool(t *testing.T, name string, args ...string) *exec.Cmd {
	if _, err := exec.LookPath(name); err != nil && os.Getenv("OW3_REQUIRE_CORPUS") == "" {
		t.Skip(err)
	}
	return exec.Command(name, args...)
}

func passes(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, out)
	}
	return string(out)
}

// copyWith copies a file of deploy/ to a folder, with replacements.
func copyWith(t *testing.T, name, dir string, pairs ...string) string {
	text, err := os.ReadFile(deploy + name)
	must(t, err)
	path := filepath.Join(dir, filepath.Base(name))
	must(t, os.WriteFile(path, []byte(strings.NewReplacer(pairs...).Replace(string(text))), 0o644))
	return path
}

func get(address string) (body string, status int) {
	response, err := http.Get(address)
	if err != nil {
		return "", 0
	}
	defer response.Body.Close()
	text, _ := io.ReadAll(response.Body)
	return string(text), response.StatusCode
}

func TestPrometheusAnswersEveryQueryOfTheDashboard(t *testing.T) {
	passes(t, tool(t, "promtool", "test", "rules", deploy+"prometheus/ow3-alerts_test.yml"))
	s, dir := newSite(t), t.TempDir()
	s.start("--start-after", "1")
	s.join("Ann", "")
	s.playPast(0)
	target := s.logged("serving metrics").Address
	for path, want := range map[string]int{"/healthz": 200, "/readyz": 200, "/debug/pprof/": 404} {
		if _, status := get("http://" + target + path); status != want {
			t.Errorf("%s: %d", path, status)
		}
	}
	exposed, _ := get("http://" + target + "/metrics")
	lint := tool(t, "promtool", "check", "metrics")
	lint.Stdin = strings.NewReader(exposed)
	passes(t, lint)

	free, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	must(t, free.Close())
	copyWith(t, "prometheus/ow3-alerts.yml", dir)
	prometheus := tool(t, "prometheus", "--web.listen-address", free.Addr().String(), "--storage.tsdb.path", dir,
		"--config.file", copyWith(t, "prometheus/prometheus.yml", dir, "127.0.0.1:27121", target, "15s", "1s"))
	must(t, prometheus.Start())
	defer func() { _, _ = prometheus.Process.Kill(), prometheus.Wait() }()

	var dashboard struct {
		Panels []struct{ Targets []struct{ Expr string } }
	}
	text, err := os.ReadFile(copyWith(t, "grafana/ow3.json", dir, "$instance", target, "$__rate_interval", "1m"))
	must(t, err)
	must(t, json.Unmarshal(text, &dashboard))
	if len(dashboard.Panels) == 0 {
		t.Fatal("no panels")
	}
	for _, panel := range dashboard.Panels {
		for _, query := range panel.Targets {
			s.until("a series for "+query.Expr, func() bool {
				time.Sleep(20 * time.Millisecond)
				answer, _ := get("http://" + free.Addr().String() + "/api/v1/query?query=" + url.QueryEscape(query.Expr))
				return strings.Contains(answer, `"value":`)
			})
		}
	}
}

func TestTheUnitsAreValidAndHardened(t *testing.T) {
	self, err := os.Executable()
	must(t, err)
	for _, name := range []string{"ow3-server.service", "ow3-server@.service"} {
		unit := copyWith(t, "systemd/"+name, t.TempDir(), "/usr/bin/ow3-server", self)
		if out := passes(t, tool(t, "systemd-analyze", "verify", "--man=no", unit)); strings.Contains(out, "ow3") {
			t.Error(out)
		}
		passes(t, tool(t, "systemd-analyze", "security", "--offline=true", "--threshold=20", unit))
	}
}

func TestSystemdHearsOfTheStartTheLoopAndTheStop(t *testing.T) {
	s, path := newSite(t), fmt.Sprintf("@ow3-test-%d", os.Getpid())
	socket, err := net.ListenPacket("unixgram", path)
	must(t, err)
	defer socket.Close()
	must(t, socket.SetDeadline(time.Now().Add(time.Minute)))
	next := func() string {
		buffer := make([]byte, 100)
		n, _, err := socket.ReadFrom(buffer)
		must(t, err)
		return string(buffer[:n])
	}
	s.env = []string{"NOTIFY_SOCKET=" + path, "WATCHDOG_USEC=150000"}
	s.start("--config", deploy+"server.toml")
	if heard := fmt.Sprint(next(), " ", next(), " ", next()); heard != "READY=1 WATCHDOG=1 WATCHDOG=1" {
		t.Error(heard)
	}
	s.signal(syscall.SIGTERM)
	for next() != "STOPPING=1" {
	}
	must(t, s.wait())
}

func TestAnAgonesGameServerLivesForOneMatch(t *testing.T) {
	var mutex sync.Mutex
	states, pings, refusals := []string{"Scheduled"}, 0, 1
	moves := map[string]string{"POST /ready": "Ready", "POST /allocate": "Allocated", "POST /shutdown": "Shutdown"}
	sidecar := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		mutex.Lock()
		defer mutex.Unlock()
		body, _ := io.ReadAll(r.Body)
		switch call := r.Method + " " + r.URL.Path; {
		case refusals > 0: // the sidecar may start late
			refusals--
			w.WriteHeader(http.StatusServiceUnavailable)
		case call == "GET /gameserver":
			fmt.Fprintf(w, `{"object_meta":{"name":"local"},"status":{"state":%q}}`, states[len(states)-1])
		case call == "POST /health" && string(body) == "{}":
			pings++
		case moves[call] != "" && string(body) == "{}":
			states = append(states, moves[call])
		default:
			t.Errorf("%s %s is not in the API", call, body)
		}
	}))
	t.Cleanup(sidecar.Close)
	history := func(want string) func() bool {
		return func() bool {
			mutex.Lock()
			defer mutex.Unlock()
			return strings.Join(states, " ") == want && pings > 0
		}
	}
	s := newSite(t)
	s.env = []string{fmt.Sprint("AGONES_SDK_HTTP_PORT=", sidecar.Listener.Addr().(*net.TCPAddr).Port)}
	s.start("--agones", "--start-after", "1")
	s.until("ready", history("Scheduled Ready"))
	s.join("Ann", "")
	s.until("allocation", history("Scheduled Ready Allocated"))
	s.admin("end", "ended")
	s.until("shutdown", history("Scheduled Ready Allocated Shutdown"))
	must(t, s.wait())
}
