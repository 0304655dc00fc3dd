// Package sounds has the natives of sounds and music. The server knows what plays for whom and until when; the
// clients find the files.
package sounds

import (
	"cmp"
	"math"

	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/host"
	"github.com/ow3-project/ow3/pkg/sim/internal/natives/stage"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// Sounds is the natives.
type Sounds struct {
	*stage.Stage
	state        struct{ Music vm.PerViewer[music] }
	sounds       *host.Store[*sound]
	loops, music *stage.Sheet
	lengths      map[string]int32 // of files, in milliseconds
}

type sound struct {
	host.Object
	Voice   vm.PerViewer[voice]
	Looping bool
	Length  int32           // in milliseconds, if the script has said
	Keepers world.PlayerSet // who have not had it killed
	Stacked []geom.Rect     // the regions that it fills

	SpeakerKey, TextKey string
}

type voice struct {
	Sound  netproto.Sound
	Cutoff float32
	Unit   world.UnitID
	Ends   host.Time // it plays until then
}

const (
	forever    = host.Time(math.MaxInt64)
	fullVolume = 127
	// unknownLength is how long a sound counts as playing when the server lacks its file.
	unknownLength = host.Second
)

// New binds the natives.
func New(s *stage.Stage) {
	n := &Sounds{Stage: s, lengths: map[string]int32{}}
	s.World.Keep("script music", &n.state, nil)
	n.sounds = host.NewStore[*sound](s.Host, "sounds", nil)
	n.loops, n.music = s.NewSheet(n.drawLoops), s.NewSheet(n.drawMusic)
	s.OnTick(n.tick)
	s.Bind(n.Natives())
}

// tick drops the killed sounds that have ended, and lets loops follow their units.
func (n *Sounds) tick() {
	if n.World.Tick%(world.TickRate/4) != 0 {
		return
	}
	all := n.sounds.All()
	for i := len(all) - 1; i >= 0; i-- {
		s, playing := all[i], false
		for _, v := range stage.Versions(&s.Voice, netproto.Everyone) {
			if playing = playing || v.Ends > n.Now; v.Ends == forever && v.Unit != 0 {
				n.loops.Touch()
			}
		}
		if !playing && s.Keepers == 0 {
			n.sounds.Remove(s)
		}
	}
}

// heard is a voice as it is sent, and who may have it: a sound must not betray what goes on in the fog.
func (n *Sounds) heard(v voice, looping bool) (netproto.Sound, world.PlayerSet) {
	out, hearers := v.Sound, netproto.Everyone
	if v.Cutoff > 0 {
		out.Far = min(cmp.Or(out.Far, v.Cutoff), v.Cutoff)
	}
	u := n.World.Unit(v.Unit)
	switch {
	case out.Volume == 0:
		hearers = 0
	case !out.Placed:
	case u != nil:
		out.At, hearers = netproto.Point(u.Pos), n.Witnesses(world.ID(u.ID))
	case !looping:
		hearers = n.Seeing(geom.Vec2(out.At))
	}
	return out, hearers
}

func (n *Sounds) drawLoops() {
	for _, s := range n.sounds.All() {
		if !s.Looping && len(s.Stacked) == 0 {
			continue
		}
		for who, v := range stage.Versions(&s.Voice, netproto.Everyone) {
			out, hearers := n.heard(v, true)
			if v.Ends == forever && len(s.Stacked) == 0 {
				stage.Put(n.loops, out.ID, who&hearers, out)
			}
			for _, region := range s.Stacked {
				out.ID++
				out.Placed, out.At, out.Size = true, netproto.Point(region.Center()), netproto.Point(region.Size())
				stage.Put(n.loops, out.ID, who&hearers, out)
			}
		}
	}
}

//ow3:handle sound
func (n *Sounds) asSound(h vm.Handle) (*sound, bool) { return n.sounds.Get(h) }

func (n *Sounds) create(file, label vm.PerViewer[string], looping, placed bool, group netproto.VolumeGroup) vm.Handle {
	s := &sound{Looping: looping, Keepers: n.Audience()}
	s.Voice.Value.Sound = netproto.Sound{
		ID: n.NewID(), File: n.Label(file.Value), Label: n.Label(label.Value), Volume: 1, Group: group, Placed: placed,
	}
	for _, g := range file.Except {
		stage.EditFor(world.PlayerSet(g.Viewers), &s.Voice, func(v *voice) { v.Sound.File = n.Label(g.Value) })
	}
	for _, g := range label.Except {
		stage.EditFor(world.PlayerSet(g.Viewers), &s.Voice, func(v *voice) { v.Sound.Label = n.Label(g.Value) })
	}
	return n.sounds.Add(s).Handle
}

//ow3:native local
func (n *Sounds) CreateSound(file vm.PerViewer[string], looping, placed, _ bool, _, _ int32, _ string) vm.Handle {
	return n.create(file, vm.Same(""), looping, placed, netproto.GroupGeneral)
}

//ow3:native local
func (n *Sounds) CreateSoundFilenameWithLabel(file vm.PerViewer[string], looping, placed, _ bool, _, _ int32, label string) vm.Handle {
	return n.create(file, vm.Same(label), looping, placed, netproto.GroupGeneral)
}

//ow3:native local
func (n *Sounds) CreateSoundFromLabel(label vm.PerViewer[string], looping, placed, _ bool, _, _ int32) vm.Handle {
	return n.create(vm.Same(""), label, looping, placed, netproto.GroupGeneral)
}

// CreateMIDISound makes the ambience of a kind of land.
//
//ow3:native local
func (n *Sounds) CreateMIDISound(label vm.PerViewer[string], _, _ int32) vm.Handle {
	return n.create(vm.Same(""), label, true, false, netproto.GroupAmbience)
}

func (n *Sounds) edit(s *sound, change func(*voice)) { stage.Edit(n.loops, &s.Voice, change) }

//ow3:native local
func (n *Sounds) StartSound(s *sound) {
	ends := forever
	if !s.Looping {
		length := host.Time(n.GetSoundDuration(s)) * host.Second / 1000
		ends = n.Now + cmp.Or(length, unknownLength)
		for who, v := range stage.Versions(&s.Voice, n.Audience()) {
			// A handle plays once at a time.
			if out, hearers := n.heard(v, false); who&hearers != 0 && (v.Ends <= n.Now || length == 0) {
				n.World.Tell(who&hearers, &out)
			}
		}
	}
	n.edit(s, func(v *voice) {
		if v.Ends <= n.Now {
			v.Ends = ends
		}
	})
}

// StartSoundEx is StartSound: clients fade every loop in.
//
//ow3:native local
func (n *Sounds) StartSoundEx(s *sound, _ bool) { n.StartSound(s) }

//ow3:native local
func (n *Sounds) StopSound(s *sound, kill, fade bool) {
	for who, v := range stage.Versions(&s.Voice, n.Audience()) {
		if !s.Looping && v.Ends != 0 {
			n.World.Tell(who, &netproto.Hush{Sound: v.Sound.ID, Fade: fade})
		}
	}
	n.edit(s, func(v *voice) { v.Ends = 0 })
	if kill {
		n.KillSoundWhenDone(s)
	}
}

//ow3:native local
func (n *Sounds) KillSoundWhenDone(s *sound) {
	if s.Keepers &^= n.Audience(); s.Keepers == stage.Observer {
		s.Keepers = 0
	}
}

//ow3:native read
func (n *Sounds) GetSoundIsPlaying(s *sound) vm.PerViewer[bool] {
	return stage.Read(n.Stage, &s.Voice, func(v voice) bool { return v.Ends > n.Now })
}

// GetSoundIsLoading is never true, as the script does not wait for a client's disk.
//
//ow3:native read
func (n *Sounds) GetSoundIsLoading(*sound) bool { return false }

//ow3:native sim optional=s
func (n *Sounds) TriggerWaitForSound(s *sound, early float32) {
	var left host.Time
	if s != nil {
		for _, v := range stage.Versions(&s.Voice, netproto.Everyone) {
			if v.Ends != forever {
				left = max(left, v.Ends-n.Now)
			}
		}
	}
	n.Sleep(max(left-host.Duration(early), host.TickTime))
}

//ow3:native local
func (n *Sounds) SetSoundDuration(s *sound, milliseconds int32) { s.Length = max(milliseconds, 0) }

//ow3:native read
func (n *Sounds) GetSoundDuration(s *sound) int32 {
	if s.Length != 0 {
		return s.Length
	}
	return n.GetSoundFileDuration(s.Voice.Value.Sound.File)
}
