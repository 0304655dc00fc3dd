// Package bans is the list of keys and addresses that a server refuses.
package bans

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/netip"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/ow3-project/ow3/cmd/ow3-server/internal/savefile"
	"github.com/ow3-project/ow3/pkg/netproto/channel"
)

// Ban refuses a key, a network, or both. Its JSON keys are the file's format.
type Ban struct {
	Name    string       `json:"name,omitempty"` // what the client was called, to find the ban by
	Key     string       `json:"key,omitempty"`  // in hexadecimal
	Network netip.Prefix `json:"network,omitzero"`
	Reason  string       `json:"reason,omitempty"`
	Since   time.Time    `json:"since"`
}

// List is the bans of one file. Any goroutine may use it, and readers never wait for the disk.
type List struct {
	path    string
	writing sync.Mutex
	bans    atomic.Pointer[[]Ban]
}

// Open reads a list, which is empty if there is no file.
func Open(path string) (*List, error) {
	var bans []Ban
	text, err := os.ReadFile(path)
	if err == nil {
		text, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), text)
	}
	if err == nil {
		err = json.Unmarshal(text, &bans)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: %w; repair it, or delete it to lift every ban", path, err)
	}
	l := &List{path: path}
	l.bans.Store(&bans)
	return l, nil
}

// All lists the bans, oldest first.
func (l *List) All() []Ban { return append([]Ban{}, *l.bans.Load()...) }

// Refuses finds the ban of a client, and gives its reason.
func (l *List) Refuses(key channel.PublicKey, addr netip.Addr) (reason string, banned bool) {
	text := key.String()
	for _, ban := range *l.bans.Load() {
		if strings.EqualFold(ban.Key, text) || ban.Network.Contains(addr.Unmap().WithZone("")) {
			return ban.Reason, true
		}
	}
	return "", false
}

// Add puts a ban in force, even if it cannot be written.
func (l *List) Add(ban Ban) error {
	l.writing.Lock()
	defer l.writing.Unlock()
	same := func(old Ban) bool { return old.Key == ban.Key && old.Network == ban.Network }
	return l.store(append(slices.DeleteFunc(l.All(), same), ban))
}

// Remove lifts the bans with a name, key or network.
func (l *List) Remove(who string) (lifted int, err error) {
	l.writing.Lock()
	defer l.writing.Unlock()
	network, isNetwork := ParseNetwork(who)
	left := slices.DeleteFunc(l.All(), func(ban Ban) bool {
		return strings.EqualFold(ban.Name, who) || strings.EqualFold(ban.Key, who) || isNetwork && ban.Network == network
	})
	if lifted = len(*l.bans.Load()) - len(left); lifted == 0 || who == "" {
		return 0, fmt.Errorf("no ban has the name, key or address %q; 'admin bans' lists them", who)
	}
	return lifted, l.store(left)
}

func (l *List) store(bans []Ban) error {
	l.bans.Store(&bans)
	text, err := json.MarshalIndent(bans, "", "\t")
	if err == nil {
		err = savefile.WriteAtomically(l.path, append(text, '\n'))
	}
	if err != nil {
		return fmt.Errorf("the change holds only until a restart: %w", err)
	}
	return nil
}

// ParseNetwork reads an address, or a network such as 192.0.2.0/24.
func ParseNetwork(text string) (netip.Prefix, bool) {
	if addr, err := netip.ParseAddr(text); err == nil {
		return netip.PrefixFrom(addr.Unmap(), addr.Unmap().BitLen()), true
	}
	network, err := netip.ParsePrefix(text)
	return network.Masked(), err == nil
}
