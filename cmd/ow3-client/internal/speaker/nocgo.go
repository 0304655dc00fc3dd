//go:build !cgo

package speaker

import (
	"errors"
	"io"
)

func openDevice(io.Reader) (io.Closer, error) {
	return nil, errors.New("this client was built without cgo")
}
