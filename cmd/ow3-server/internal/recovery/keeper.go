package recovery

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ow3-project/ow3/cmd/ow3-server/internal/savefile"
	"github.com/ow3-project/ow3/pkg/netproto"
)

// Keeper writes to a folder, in the order of the calls. Only Close waits for the disk.
type Keeper struct {
	folder Folder
	failed func(file string, err error)
	jobs   chan func()
	done   chan struct{}
	saves  atomic.Int32 // asked for and not yet written
	behind bool         // the caller has been told that frames are being dropped

	// The rest belongs to the goroutine that runs the jobs.
	number          int
	journal         *os.File // nil from a failed write until the next autosave
	synced          time.Time
	syncing         atomic.Bool
	saver, flushers sync.WaitGroup
}

const (
	// maxBehind is how many frames may wait for a slow disk. The queue has more room, for the rarer jobs.
	maxBehind = 60 * netproto.TickRate
	// syncEvery bounds what a power cut loses. The death of the process alone loses nothing that was written.
	syncEvery = time.Second
)

// Keep starts a keeper. It calls failed, from any goroutine, with "autosave" or "journal".
func (f Folder) Keep(failed func(file string, err error)) *Keeper {
	k := &Keeper{folder: f, failed: failed, jobs: make(chan func(), 2*maxBehind), done: make(chan struct{})}
	k.number = slices.Max(slices.Concat([]int{0}, f.numbers(savefile.Extension), f.numbers(journalExtension)))
	go func() {
		defer close(k.done)
		for job := range k.jobs {
			job()
		}
		k.settle()
	}()
	return k
}

func (k *Keeper) check(file string, err error) {
	if err != nil {
		k.failed(file, err)
	}
}

var errBehind = errors.New("the disk is a minute behind")

func (k *Keeper) queue(job func()) bool {
	select {
	case k.jobs <- job:
		return true
	default:
		k.failed("autosave", errBehind)
		return false
	}
}

// Saving reports whether an autosave is still on its way to the disk.
func (k *Keeper) Saving() bool { return k.saves.Load() > 0 }

// Autosave starts a new journal, has write make the file that goes with it, and then keeps the newest few.
func (k *Keeper) Autosave(write func(path string) error, keep int) {
	k.saves.Add(1)
	queued := k.queue(func() {
		k.saver.Wait()
		k.number++
		k.openJournal()
		path := k.folder.path(k.number, savefile.Extension)
		k.saver.Go(func() {
			defer k.saves.Add(-1)
			err := write(path)
			if err == nil {
				err = k.folder.prune(keep)
			}
			k.check("autosave", err)
		})
	})
	if !queued {
		k.saves.Add(-1)
	}
}

func (k *Keeper) openJournal() {
	k.closeJournal()
	err := os.MkdirAll(string(k.folder), 0o750)
	if err == nil {
		k.journal, err = os.OpenFile(k.folder.path(k.number, journalExtension), os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o640)
	}
	k.check("journal", err)
}

func (k *Keeper) closeJournal() {
	if old := k.journal; old != nil {
		k.journal = nil
		k.flushers.Go(func() { k.check("journal", errors.Join(old.Sync(), old.Close())) })
	}
}

// Append adds a frame to the journal.
func (k *Keeper) Append(e Entry) {
	wasBehind := k.behind
	if k.behind = len(k.jobs) >= maxBehind; !k.behind {
		k.queue(func() { k.write(&e) })
	} else if !wasBehind {
		k.failed("journal", errBehind)
	}
}

func (k *Keeper) write(e *Entry) {
	file := k.journal
	if file == nil {
		return
	}
	line, err := e.line()
	if err == nil {
		_, err = file.Write(line)
	}
	if err != nil {
		k.failed("journal", err)
		k.closeJournal()
	} else if time.Since(k.synced) >= syncEvery && k.syncing.CompareAndSwap(false, true) {
		k.synced = time.Now()
		k.flushers.Go(func() { // apart, since a busy disk can take seconds
			defer k.syncing.Store(false)
			if err := file.Sync(); !errors.Is(err, fs.ErrClosed) {
				k.check("journal", err)
			}
		})
	}
}

func (k *Keeper) settle() {
	k.closeJournal()
	k.saver.Wait()
	k.flushers.Wait()
}

// Trust forgets the attempts to resume: this one has worked.
func (k *Keeper) Trust() {
	k.queue(func() { _ = os.Remove(filepath.Join(string(k.folder), attemptsFile)) }) // there may have been none
}

// Clear forgets the match.
func (k *Keeper) Clear() {
	k.queue(func() {
		k.settle()
		k.check("autosave", k.folder.clear())
	})
}

// Then runs a function once all before it is on disk, with no file of the folder open.
func (k *Keeper) Then(work func()) {
	k.queue(func() {
		k.settle()
		work()
	})
}

// Close returns when everything is on disk.
func (k *Keeper) Close() {
	close(k.jobs)
	<-k.done
}
