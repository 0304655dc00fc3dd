//go:build cgo

package speaker

import (
	"io"
	"time"

	"github.com/ebitengine/oto/v3"

	"github.com/ow3-project/ow3/cmd/ow3-client/internal/mixer"
)

// lead is how far ahead of the ear each of the two buffers may run.
const lead = 40 * time.Millisecond

type device struct{ *oto.Player }

func (d device) Close() error {
	d.Pause() // oto has one context for the life of the process
	return nil
}

func openDevice(stream io.Reader) (io.Closer, error) {
	context, ready, err := oto.NewContext(&oto.NewContextOptions{SampleRate: mixer.Rate, ChannelCount: 2, Format: oto.FormatFloat32LE, BufferSize: lead})
	if err != nil {
		return nil, err
	}
	<-ready
	if err := context.Err(); err != nil { // which is where a missing device shows
		return nil, err
	}
	player := context.NewPlayer(stream)
	player.SetBufferSize(int(mixer.Rate*lead/time.Second) * mixer.FrameBytes)
	player.Play()
	return device{player}, nil
}
