package sounds

import (
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/host"
	"github.com/ow3-project/ow3/pkg/sim/internal/natives/stage"
)

type music struct {
	Music     netproto.Music
	Map       string  // the list that the map goes back to
	Softer    float32 // the music's own loss of volume, besides its group's
	Cinematic bool
}

func (n *Sounds) drawMusic() {
	const ducked = 0.6
	for who, m := range stage.Versions(&n.state.Music, netproto.Everyone) {
		quieter := &m.Music.Quieter
		quieter[netproto.GroupMusic] = 1 - float32((1-quieter[netproto.GroupMusic])*(1-m.Softer))
		for group := range netproto.GroupInterface {
			if m.Cinematic {
				quieter[group] = max(quieter[group], ducked)
			}
		}
		if m.Music != (netproto.Music{}) {
			stage.Put(n.music, n.music.ID, who, m.Music)
		}
	}
}

func (n *Sounds) play(change func(*music)) {
	stage.Edit(n.music, &n.state.Music, change)
	n.World.SetConfig(netproto.ConfigMusic, n.state.Music.Value.Music.List)
}

func (m *music) start(list string, shuffle bool, first, milliseconds int32) {
	to := &m.Music
	to.List, to.Shuffle, to.First, to.Skip = list, shuffle, uint16(min(max(first, 0), 999)), float32(max(milliseconds, 0))/1000
	to.Starts, to.Stopped = to.Starts+1, false
}

// SetMapMusic does not cut into music that the script has started.
//
//ow3:native local
func (n *Sounds) SetMapMusic(list string, shuffle bool, first int32) {
	list = n.Prose(list)
	n.play(func(m *music) {
		if m.Music.List == m.Map {
			m.start(list, shuffle, first, 0)
		}
		m.Map = list
	})
}

//ow3:native local
func (n *Sounds) ClearMapMusic() {
	n.play(func(m *music) {
		if m.Music.List == m.Map {
			m.Music.List, m.Music.Stopped = "", true
		}
		m.Map = ""
	})
}

//ow3:native local
func (n *Sounds) PlayMusic(list string) { n.PlayMusicEx(list, 0, 0) }

//ow3:native local
func (n *Sounds) PlayMusicEx(list string, milliseconds, _ int32) {
	n.play(func(m *music) { m.start(n.Prose(list), false, 0, milliseconds) })
}

//ow3:native local
func (n *Sounds) SetMusicPlayPosition(milliseconds int32) {
	n.play(func(m *music) { m.start(m.Music.List, m.Music.Shuffle, int32(m.Music.First), milliseconds) })
}

//ow3:native local
func (n *Sounds) StopMusic(bool) { n.play(func(m *music) { m.Music.Stopped = true }) }

//ow3:native local
func (n *Sounds) ResumeMusic() { n.play(func(m *music) { m.Music.Stopped = false }) }

//ow3:native local SetMusicVolume SetThematicMusicVolume
func (n *Sounds) setMusicVolume(volume int32) {
	n.play(func(m *music) { m.Softer = 1 - loudness(volume) })
}

//ow3:native local
func (n *Sounds) PlayThematicMusic(file string) { n.PlayThematicMusicEx(file, 0) }

//ow3:native local
func (n *Sounds) PlayThematicMusicEx(file string, milliseconds int32) {
	n.play(func(m *music) { m.Music.Theme = n.Label(file) })
	n.SetThematicMusicPlayPosition(milliseconds)
}

//ow3:native local
func (n *Sounds) SetThematicMusicPlayPosition(milliseconds int32) {
	played := netproto.Tick(int64(max(milliseconds, 0)) * netproto.TickRate / 1000)
	n.play(func(m *music) { m.Music.ThemeStart = n.World.Tick - min(played, n.World.Tick) })
}

//ow3:native local
func (n *Sounds) EndThematicMusic() {
	n.play(func(m *music) { m.Music.Theme, m.Music.ThemeStart = "", 0 })
}

// VolumeGroupSetVolume passes over the groups of later patches' cinematics, which no sound here is in.
//
//ow3:native local
func (n *Sounds) VolumeGroupSetVolume(group stage.Enum, scale float32) {
	if group >= 0 && group < stage.Enum(netproto.GroupGeneral) {
		n.play(func(m *music) { m.Music.Quieter[group] = 1 - geom.Clamp(host.Finite(scale), 0, 1) })
	}
}

//ow3:native local
func (n *Sounds) VolumeGroupReset() { n.play(func(m *music) { clear(m.Music.Quieter[:]) }) }

// SetCinematicAudio turns the sounds of the world down.
//
//ow3:native local
func (n *Sounds) SetCinematicAudio(on bool) { n.play(func(m *music) { m.Cinematic = on }) }

//ow3:native local
func (n *Sounds) NewSoundEnvironment(name string) {
	n.play(func(m *music) { m.Music.Room = n.Label(name) })
}
