package client

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/ow3-project/ow3/pkg/netproto/channel"
)

// checkPin trusts a server's key on first use, and no other after. The file has a line "address key" for each.
func checkPin(path, address string, key channel.PublicKey) error {
	text, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	for i, line := range strings.Split(strings.TrimPrefix(string(text), "\ufeff"), "\n") {
		words := strings.Fields(line)
		if len(words) < 2 || !strings.EqualFold(words[0], address) {
			continue
		}
		if strings.EqualFold(words[1], key.String()) {
			return nil
		}
		return fmt.Errorf("its key has changed to %s; if its host confirms that, delete line %d of %s", key, i+1, path)
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	line := fmt.Sprintf("%s %s\n", address, key)
	if len(text) > 0 && text[len(text)-1] != '\n' {
		line = "\n" + line
	}
	_, err = file.WriteString(line)
	return errors.Join(err, file.Close())
}
