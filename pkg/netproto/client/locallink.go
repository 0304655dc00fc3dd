package client

import (
	"bytes"
	"errors"

	"github.com/ow3-project/ow3/pkg/netproto"
)

// localLink hands an encoder's output straight to a mirror.
type localLink struct {
	mirror netproto.Mirror
	news   []netproto.Message
	err    error
}

func (l *localLink) Send(data []byte) {
	m, err := netproto.Unmarshal(data)
	if l.err = errors.Join(l.err, err); err == nil && !l.mirror.Apply(m) {
		l.news = append(l.news, m)
	}
}

func (l *localLink) SendDatagram(data []byte) {
	_, err := l.mirror.Offer(bytes.Clone(data))
	l.err = errors.Join(l.err, err)
}

func (*localLink) Flush()       {}
func (*localLink) Backlog() int { return 0 }
