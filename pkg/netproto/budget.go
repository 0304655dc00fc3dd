package netproto

const (
	// DefaultRate is a client's budget for snapshots, in bytes a second.
	DefaultRate = 56_000
	minRate     = 4_000
	// openingCredit lets the first full state arrive in a fraction of a second.
	openingCredit = 96_000
	// maxBurst is the most sent in one frame, to stay within a client's socket buffer.
	maxBurst = 12 * maxSnapshot
)

// budget paces one client's snapshots. Its rate falls while a link that is kept full loses much, and recovers
// when it stops. Loss on a link with room to spare is noise, and sending less would not cure it.
type budget struct {
	limit, rate int // bytes a second
	credit      int

	spent      int // in this second
	acks, lost int64
	loss       float32
}

func (b *budget) setLimit(limit int) {
	b.limit = max(limit, minRate)
	b.rate = b.limit
}

func (b *budget) refill(now frame, f *flights) {
	if most := max(b.rate/4, 2*maxSnapshot); b.credit < most {
		b.credit = min(b.credit+b.rate/TickRate, most)
	}
	if now%TickRate != 0 {
		return
	}
	if acks, lost := f.acks-b.acks, max(f.lost-b.lost, 0); acks+lost > 0 {
		b.loss = float32(lost) / float32(acks+lost)
	}
	if b.loss > 0.1 && b.spent > b.rate*3/4 {
		b.rate = max(b.rate*3/4, b.limit/4, minRate)
	} else {
		b.rate = min(b.rate+b.limit/8, b.limit)
	}
	b.spent, b.acks, b.lost = 0, f.acks, f.lost
}

func (b *budget) spend(bytes int) {
	b.credit -= bytes
	b.spent += bytes
}
