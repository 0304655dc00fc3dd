package screen

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ow3-project/ow3/pkg/assets"
	"github.com/ow3-project/ow3/pkg/ui/internal/frame"
	"github.com/ow3-project/ow3/pkg/ui/internal/markup"
)

// filesIn lists the files under dir with one of the extensions. A missing folder holds none.
func filesIn(dir string, extensions ...string) []string {
	var files []string
	_ = filepath.WalkDir(dir, func(file string, _ os.DirEntry, err error) error { // the callback returns no error
		if err == nil && slices.Contains(extensions, strings.ToLower(filepath.Ext(file))) {
			files = append(files, file)
		}
		return nil
	})
	return files
}

func baseName(file string) string {
	name := path.Base(filepath.ToSlash(file))
	return markup.Escape(strings.TrimSuffix(name, path.Ext(name)))
}

// purpose is what a map is being chosen for.
type purpose uint8

const (
	forSkirmish purpose = iota
	forNetwork
	forCampaign
)

func (m *Menus) showMaps(why purpose) {
	root := m.Show("MapsMenu")
	list, play, files := root.Part("Maps"), root.Part("Next"), m.Files
	root.Part("Folder").Text = "Put more maps in " + markup.Escape(m.MapDir)
	switch why {
	case forNetwork:
		root.Part("Title").Text, root.Part("Back").Command = "Host a Game", "menu_lan_refresh"
	case forCampaign:
		root.Part("Title").Text, play.Label().Text = "Campaigns", "Play"
		root.Part("Folder").Text = "Missions come from folders called Campaign: the built-in one, your install's (Options, Files) and your own."
	}
	for _, file := range append(files.Maps(), filesIn(m.MapDir, ".w3x", ".w3m")...) {
		if mission := strings.Contains(strings.ToLower(filepath.ToSlash(file)), "campaign/"); mission != (why == forCampaign) {
			continue
		}
		if strings.Contains(baseName(file), assets.DefaultMap) && list.Selected < 0 {
			list.Selected = len(list.Items)
		}
		list.Items = append(list.Items, frame.Item{Text: baseName(file), Value: file})
	}
	list.Selected = max(list.Selected, 0)
	root.Part("Preview").Hidden, root.Part("Empty").Hidden = len(list.Items) == 0, len(list.Items) > 0
	play.OnClick(func() {
		switch why {
		case forSkirmish:
			m.Console.Call("host", "private", list.Choice())
			m.skirmish = true
		case forNetwork:
			m.Console.Call("host", "public", list.Choice())
		case forCampaign:
			m.Console.Call("map", list.Choice())
		}
	})
	activates(list, play)
	var shown string
	var poll func() (preview, bool)
	m.update = func() {
		if file := list.Choice(); file != shown {
			shown, play.Disabled = file, true
			poll = background(func() preview {
				opened, err := files.OpenMap(file)
				return previewOf(files, opened, err)
			})
		} else if file == "" {
			play.Disabled = true
		} else if p, ok := poll(); ok {
			m.showPreview(root, p)
			play.Disabled = p.err != nil
		}
	}
	m.Frames.Focus(list)
}

func (m *Menus) showReplays() {
	root := m.Show("ReplaysMenu")
	list, watch := root.Part("Replays"), root.Part("Next")
	root.Part("Folder").Text = "Replays are kept in " + markup.Escape(m.ReplayDir)
	for _, file := range filesIn(m.ReplayDir, ReplayExtension) {
		if stat, err := os.Stat(file); err == nil {
			text := fmt.Sprintf("%s\t%s\t%d kB", stat.ModTime().Format("2006-01-02 15:04"), baseName(file), stat.Size()/1000)
			list.Items = append(list.Items, frame.Item{Text: text, Value: file})
		}
	}
	slices.SortFunc(list.Items, func(a, b frame.Item) int { return strings.Compare(b.Text, a.Text) })
	list.Selected, watch.Disabled, root.Part("Empty").Hidden = 0, len(list.Items) == 0, len(list.Items) > 0
	watch.OnClick(func() { m.Console.Call("replay", list.Choice()) })
	activates(list, watch)
}

// ReplayExtension ends the name of a recording.
const ReplayExtension = ".ow3replay"

// activates makes a double click on a list's row press a button.
func activates(list, button *frame.Frame) {
	list.On(frame.DoubleClicked, func() {
		if !button.Disabled && list.Choice() != "" {
			button.Click()
		}
	})
}
