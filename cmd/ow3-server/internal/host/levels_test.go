package host

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/ow3-project/ow3/pkg/assets"
	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/netproto/channel"
	"github.com/ow3-project/ow3/pkg/netproto/client"
)

// level writes the built-in duel with a script of its own, whose main has these lines.
func level(t *testing.T, dir, name, lines string) string {
	m, err := builtIn(t, "duel").Load()
	if err != nil {
		t.Fatal(err)
	}
	m.Script.Source = []byte("function main takes nothing returns nothing\nlocal gamecache c = InitGameCache(\"tale.w3v\")\n" + lines + "\nendfunction")
	var file bytes.Buffer
	path := filepath.Join(dir, name)
	if err := errors.Join(w3x.Write(&file, m), os.WriteFile(path, file.Bytes(), 0o600)); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestALevelChangeCarriesTheCacheAndFilesOutliveTheServer(t *testing.T) {
	dir, state := t.TempDir(), t.TempDir()
	first, err := assets.FreePack().OpenMap(level(t, dir, "dawn.w3x", `
		call SetPlayerName(Player(5), "new")
		call Preloader("visit.txt")
		call StoreString(c, "hero", "title", GetPlayerName(Player(5)) + " knight")
		call SaveGameCache(c)
		call Preload("\")\ncall SetPlayerName(Player(5), \"old\")\n//")
		call PreloadGenEnd("visit.txt")
		call TriggerSleepAction(2)
		call ChangeLevel("Maps\\Tale\\Dusk.w3x", false)`))
	if err != nil {
		t.Fatal(err)
	}
	level(t, dir, "dusk.w3x", `call SetPlayerName(Player(0), GetStoredString(c, "hero", "title"))`)
	options := client.Options{Name: "Ann", ConfigDir: t.TempDir(), SkipMap: true}
	simulate(t, func(c *Config) { c.Map, c.StateDir, c.Settings.MapDirs = first, state, []string{dir} }, func(r *rig) {
		for _, title := range []string{"new knight", "old knight"} {
			ann := r.admit(options)
			r.startFromLobby(ann)
			r.until("the next level to say "+title, func() bool {
				return ann.State() == client.InWorld && ann.Mirror().Roster()[0].Name == title
			})
			r.stop(channel.ReasonShutdown)
			ann.Close()
			r.start()
		}
	})
}
