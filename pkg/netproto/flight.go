package netproto

import (
	"encoding/binary"
	"slices"
)

// frame counts calls of Encode. Unlike the tick, it goes on during a pause.
type frame int32

// repair tracks which fields of one subject the client may lack.
type repair struct {
	unacked    fieldMask // goes into every record
	recent     fieldMask // the part of it that changed after the record at checkpoint
	checkpoint sequence
	last       sequence
	lost       bool // the last record was, so another is due
}

// send notes a record that carries new changes, and gives all the fields that it must hold.
func (r *repair) send(changed fieldMask, s sequence) fieldMask {
	if r.unacked == 0 {
		r.checkpoint = s
	} else {
		r.recent |= changed
	}
	r.unacked |= changed
	r.last, r.lost = s, false
	return r.unacked
}

func (r *repair) acknowledge(s sequence) {
	switch {
	case s == r.last:
		r.unacked, r.recent, r.lost = 0, 0, false
	case s >= r.checkpoint:
		r.unacked, r.recent, r.checkpoint = r.recent, 0, r.last
	}
}

// flight is a datagram whose fate is of interest.
type flight struct {
	sequence    sequence
	sent        frame
	acked, lost bool
	subjects    []*repair
}

// maxFlights is how many datagrams can be awaited, and how many an acknowledgement can name.
const maxFlights = 256

// flights follows the datagrams of one epoch.
type flights struct {
	ring        [maxFlights]flight
	newest      sequence
	judged      sequence // all up to this are acknowledged or given up
	newestAcked sequence
	heard       frame   // the last acknowledgement
	roundTrip   float32 // frames, the client's delay in answering included
	spread      float32 // its mean deviation
	acks, lost  int64
	lostAny     bool // since the encoder last looked
}

func (f *flights) at(s sequence) *flight { return &f.ring[s%maxFlights] }

func (f *flights) begin(now frame) *flight {
	f.newest++
	next := f.at(f.newest)
	if next.sequence > f.judged {
		f.giveUp(next)
	}
	*next = flight{sequence: f.newest, sent: now, subjects: slices.Grow(next.subjects[:0], 32)}
	return next
}

func (f *flights) giveUp(fl *flight) {
	if f.judged = fl.sequence; fl.acked {
		return
	}
	fl.lost = true
	f.lost++
	for _, r := range fl.subjects {
		if r.last == fl.sequence {
			r.lost, f.lostAny = true, true
		}
	}
}

// judge gives up on datagrams that later ones have overtaken, or that are overdue.
func (f *flights) judge(now frame) {
	for f.judged < f.newest {
		fl := f.at(f.judged + 1)
		age := float32(now - fl.sent)
		overtaken := f.newestAcked > fl.sequence && age > f.roundTrip+2*f.spread+1
		if !fl.acked && !overtaken && age < f.roundTrip+4*f.spread+4 {
			return
		}
		f.giveUp(fl)
	}
}

func (f *flights) acknowledge(ack []byte, now frame) {
	newest := f.newest.nearest(binary.LittleEndian.Uint16(ack))
	bitmap := ack[2:min(len(ack), 2+maxFlights/8)]
	for back := len(bitmap)*8 - 1; back >= 0; back-- {
		s := newest - sequence(back)
		fl := f.at(s)
		if bitmap[back/8]>>(back%8)&1 == 0 || s == 0 || fl.sequence != s || fl.acked {
			continue
		}
		fl.acked, f.heard, f.newestAcked = true, now, max(f.newestAcked, s)
		if f.acks++; fl.lost {
			f.lost-- // it was only late
		}
		miss := min(float32(now-fl.sent), TickRate) - f.roundTrip
		f.roundTrip += miss / 16
		f.spread += (max(miss, -miss) - f.spread) / 16
		for _, r := range fl.subjects {
			r.acknowledge(s)
		}
	}
}
