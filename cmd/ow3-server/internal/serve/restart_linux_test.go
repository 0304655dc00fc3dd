package serve

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/ow3-project/ow3/cmd/internal/cli"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/netproto/client"
)

func (s *site) playPast(tick int) {
	s.Helper()
	for _, c := range s.clients {
		s.until("the match to go on", func() bool {
			must(s, c.Err())
			return c.State() == client.InWorld && int(c.Mirror().Tick()) > tick
		})
	}
}

// saving reports whether the newest journal still lacks its autosave.
func (s *site) saving() bool {
	journals, _ := filepath.Glob(filepath.Join(s.state, "recovery", "*.journal"))
	if len(journals) == 0 {
		return false
	}
	_, err := os.Stat(strings.TrimSuffix(journals[len(journals)-1], ".journal") + ".ow3save")
	return err != nil
}

func TestAMatchOutlivesTwentyKills(t *testing.T) {
	flags := []string{"--start-after", "2", "--autosave", "100ms", "--no-replays"}
	s, random := newSite(t), rand.New(rand.NewPCG(1, 2))
	s.start(flags...)
	ann, bob := s.join("Ann", ""), s.join("Bob", "")
	s.playPast(0)
	s.until("the first autosave", func() bool {
		saves, _ := filepath.Glob(filepath.Join(s.state, "recovery", "*.ow3save"))
		return len(saves) > 0
	})
	match, duringSaves, worst := ann.Match().ID, 0, 0
	for kill := range 20 {
		moment := time.Now().Add(time.Duration(random.IntN(150)) * time.Millisecond)
		s.until("the moment", func() bool { return time.Now().After(moment) && (kill%2 == 0 || s.saving()) })
		s.signal(syscall.SIGKILL)
		_ = s.wait()
		if s.saving() {
			duringSaves++
		}
		seen := int(max(ann.Mirror().Tick(), bob.Mirror().Tick()))
		s.start(flags...)
		resumed := s.logged("match resumed")
		worst = max(worst, seen-resumed.Tick)
		s.playPast(max(seen, resumed.Tick) + 2)
		if worst > netproto.TickRate || resumed.Players != 2 || ann.Match().ID != match || ann.Match().Player != 0 || bob.Match().Player != 1 {
			t.Fatalf("kill %d at tick %d: %+v, Ann has %+v, Bob has %+v", kill, seen, resumed, ann.Match(), bob.Match())
		}
	}
	if t.Logf("%d kills came during a save; the worst lost %d ticks", duringSaves, worst); duringSaves == 0 {
		t.Error("no kill came during a save")
	}

	s.signal(syscall.SIGTERM)
	must(t, s.wait())
	seen := int(ann.Mirror().Tick())
	s.start(flags...)
	if resumed := s.logged("match resumed"); resumed.Tick < seen {
		t.Errorf("SIGTERM at tick %d: %+v", seen, resumed)
	}
	s.playPast(seen + 2)
	s.signal(syscall.SIGINT)
	must(t, s.wait())
	s.start("--load", s.logged("the match is set aside").Save)
}

func TestAMatchThatKillsEveryStartIsSetAside(t *testing.T) {
	s := newSite(t)
	s.start("--start-after", "1")
	ann := s.join("Ann", "")
	s.playPast(0)
	s.signal(syscall.SIGTERM)
	must(t, s.wait())
	ann.Close()
	for range 5 { // each dies as it waits for Ann, in the way that systemd ends a daemon that hangs
		s.start("--start-after", "1")
		s.logged("match resumed")
		s.signal(syscall.SIGABRT)
		_ = s.wait()
	}
	s.start("--start-after", "1")
	s.logged("the server crashed last time")
	s.admin("status", "lobby")
	s.admin("load "+s.logged("the match is set aside").Save, "loaded")
}

func TestAnOperatorsEvening(t *testing.T) {
	s, file, bobsFolder := newSite(t), filepath.Join(t.TempDir(), "server.toml"), t.TempDir()
	must(t, os.WriteFile(file, []byte(`name = "first"`), 0o600))
	s.start("--config", file)

	var stderr strings.Builder
	second := Command()
	second.SetArgs(localFlags(t, "--state-dir "+s.state))
	second.SetErr(&stderr)
	if code := cli.Run(second); code != 1 || !strings.Contains(stderr.String(), "another ow3-server") {
		t.Errorf("a second daemon: exit %d, %q", code, stderr.String())
	}

	must(t, os.WriteFile(file, []byte("name = 'second'\nmotd = 'hello'"), 0o600))
	s.signal(syscall.SIGHUP)
	s.logged("settings reloaded")
	must(t, os.WriteFile(file, []byte("name = 'third'\npauses = 'many'"), 0o600))
	s.signal(syscall.SIGHUP)
	if why := s.logged("the settings stay").Error; !strings.Contains(why, "server.toml:2") {
		t.Error(why)
	}
	s.admin("status --json", `"name":"second"`)

	bob := s.join("Bob", bobsFolder)
	s.admin("players", "Bob")
	s.admin("ban bob too loud", "banned Bob")
	s.until("Bob to go", func() bool { return bob.Err() != nil })
	s.admin("drain", "exit")
	must(t, s.wait())
	s.start("--start-after", "1")
	if err := s.join("Robert", bobsFolder).Err(); err == nil || !strings.Contains(err.Error(), "too loud") {
		t.Errorf("after a restart: %v", err)
	}
	s.admin("unban Bob", "1")
	s.admin("map crossroads", "open")
	s.clients = nil
	s.join("Bob", bobsFolder)
	s.playPast(0)
	s.admin("pause", "paused")
	s.admin("save evening", "saved")
	s.admin("drain", "exit")
	if s.join("Late", "").Err() == nil {
		t.Error("a draining server took a client")
	}
	s.admin("kick Bob", "kicked")
	must(t, s.wait())
	if results, _ := os.ReadFile(filepath.Join(s.state, "results.jsonl")); !strings.Contains(string(results), `"outcome":"abandoned"`) {
		t.Errorf("results: %s", results)
	}
}
