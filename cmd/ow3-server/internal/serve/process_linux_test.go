package serve

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/ow3-project/ow3/cmd/internal/cli"
	"github.com/ow3-project/ow3/cmd/ow3-server/internal/admin"
	"github.com/ow3-project/ow3/pkg/netproto/client"
)

const deploy = "../../../../deploy/"

// TestMain lets the test program be the daemon, which can then be sent real signals.
func TestMain(m *testing.M) {
	if os.Getenv("BE_THE_DAEMON") != "" {
		os.Exit(cli.Run(Command()))
	}
	os.Exit(m.Run())
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// site is a state folder and an address, with the daemons that come and go there and their clients.
type site struct {
	testing.TB
	state, address string
	env            []string
	clients        []*client.Client

	process *exec.Cmd
	exited  chan error
	mutex   sync.Mutex
	log     []logLine
}

type logLine struct {
	Msg, Address, Error, Save string
	Tick, Players             int
}

func newSite(t testing.TB) *site { return &site{TB: t, state: t.TempDir(), address: "127.0.0.1:0"} }

func (s *site) start(flags ...string) {
	s.Helper()
	base := []string{"--listen", s.address, "--metrics", "127.0.0.1:0", "--state-dir", s.state, "--log-format", "json"}
	process, exited := exec.Command(os.Args[0], append(base, flags...)...), make(chan error, 1)
	process.Env = append([]string{"BE_THE_DAEMON=1"}, s.env...)
	stderr, err := process.StderrPipe()
	must(s, err)
	must(s, process.Start())
	s.process, s.exited, s.log = process, exited, nil
	go func() {
		for lines := bufio.NewScanner(stderr); lines.Scan(); {
			line := logLine{Msg: lines.Text()}
			_ = json.Unmarshal(lines.Bytes(), &line) // the last words are plain text
			s.mutex.Lock()
			s.log = append(s.log, line)
			s.mutex.Unlock()
		}
		exited <- process.Wait()
		close(exited)
	}()
	s.Cleanup(func() {
		_ = process.Process.Kill()
		for range exited { // until it has been reaped
		}
	})
	s.address = s.logged("listening").Address
}

func (s *site) signal(signal syscall.Signal) { must(s, s.process.Process.Signal(signal)) }

func (s *site) wait() error {
	s.Helper()
	s.until("the daemon to exit", func() bool { return len(s.exited) > 0 })
	return <-s.exited
}

func (s *site) until(what string, done func() bool) {
	s.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(2 * time.Millisecond) {
		for _, c := range s.clients {
			c.Poll()
		}
		if time.Now().After(deadline) {
			s.mutex.Lock()
			log := fmt.Sprint(s.log)
			s.mutex.Unlock()
			s.Fatalf("timed out waiting for %s; the log is %s", what, log)
		}
	}
}

func (s *site) logged(start string) (found logLine) {
	s.Helper()
	s.until("the log to say "+start, func() bool {
		s.mutex.Lock()
		defer s.mutex.Unlock()
		for _, line := range s.log {
			if strings.HasPrefix(line.Msg, start) {
				found = line
			}
		}
		return found.Msg != ""
	})
	return found
}

func (s *site) join(name, configDir string) *client.Client {
	s.Helper()
	c := client.Dial(client.Options{Address: s.address, Name: name, ConfigDir: configDir, SkipMap: true})
	s.Cleanup(c.Close)
	s.clients = append(s.clients, c)
	s.until("an answer to "+name, func() bool { return c.Lobby() != nil || c.Err() != nil })
	return c
}

// admin runs a command that must work, and print something.
func (s *site) admin(command, prints string) {
	s.Helper()
	var out strings.Builder
	cmd := admin.Command()
	cmd.SetArgs(append(strings.Fields(command), "--state-dir", s.state))
	cmd.SetOut(&out)
	if err := cmd.Execute(); err != nil || !strings.Contains(out.String(), prints) {
		s.Fatalf("admin %s: %v, %q", command, err, out.String())
	}
}

// BenchmarkIdleDaemon measures the test program as the daemon, which is a little larger than the real one.
func BenchmarkIdleDaemon(b *testing.B) {
	s, began := newSite(b), time.Now()
	s.start()
	s.admin("status", "lobby")
	b.ReportMetric(time.Since(began).Seconds(), "ready-s")
	read := func(file string) string {
		text, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", s.process.Process.Pid, file))
		must(b, err)
		return string(text)
	}
	hundredths := func() int { // of a second of CPU time
		var user, system int
		_, err := fmt.Sscan(strings.Join(strings.Fields(read("stat"))[13:15], " "), &user, &system)
		must(b, err)
		return user + system
	}
	const seconds = 10
	before := hundredths()
	time.Sleep(seconds * time.Second)
	b.ReportMetric(float64(hundredths()-before)/seconds, "%-of-a-core")
	var size, resident int
	_, err := fmt.Sscan(read("statm"), &size, &resident)
	must(b, err)
	b.ReportMetric(float64(resident*os.Getpagesize())/(1<<20), "MiB")
	b.ReportMetric(0, "ns/op")
}
