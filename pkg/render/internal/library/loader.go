package library

import (
	"runtime"
	"sync"
)

// A job reads and decodes on a worker.
type job func() outcome

// outcome is a job's result, to be applied on the library's goroutine.
type outcome struct {
	apply func()
	bytes int // that apply uploads
}

const (
	// uploadBudget is how many bytes one poll hands to the device before it stops.
	uploadBudget = 4 << 20
	// backlog bounds the decoded files that wait for a poll, and so their memory.
	backlog = 48
)

type loader struct {
	outcomes chan outcome
	stopped  chan struct{}
	workers  sync.WaitGroup

	mu      sync.Mutex
	wake    *sync.Cond
	queue   []job
	closing bool
}

func newLoader() *loader {
	l := &loader{outcomes: make(chan outcome, backlog), stopped: make(chan struct{})}
	l.wake = sync.NewCond(&l.mu)
	for range min(runtime.GOMAXPROCS(0), 4) {
		l.workers.Go(l.work)
	}
	return l
}

func (l *loader) add(j job) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.queue = append(l.queue, j)
	l.wake.Signal()
}

func (l *loader) next() job {
	l.mu.Lock()
	defer l.mu.Unlock()
	for len(l.queue) == 0 && !l.closing {
		l.wake.Wait()
	}
	if l.closing {
		return nil
	}
	j := l.queue[0]
	l.queue[0], l.queue = nil, l.queue[1:]
	return j
}

func (l *loader) work() {
	for j := l.next(); j != nil; j = l.next() {
		select {
		case l.outcomes <- j():
		case <-l.stopped:
		}
	}
}

func (l *loader) poll() {
	for spent := 0; spent < uploadBudget; {
		select {
		case o := <-l.outcomes:
			o.apply()
			spent += o.bytes
		default:
			return
		}
	}
}

func (l *loader) stop() {
	l.mu.Lock()
	l.closing = true
	l.wake.Broadcast()
	l.mu.Unlock()
	close(l.stopped)
	l.workers.Wait()
}
