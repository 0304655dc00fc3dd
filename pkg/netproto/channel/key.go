package channel

import (
	"bytes"
	"crypto/ed25519"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/flynn/noise"
	"golang.org/x/crypto/argon2"
)

// Key is a secret: a server's X25519 key, or the seed of a client's Ed25519 key.
type Key [32]byte

// PublicKey identifies the holder of a [Key].
type PublicKey [32]byte

func (k PublicKey) String() string { return hex.EncodeToString(k[:]) }

// NewKey makes a random key.
func NewKey() (k Key) {
	fillRandom(k[:])
	return k
}

func fillRandom(b []byte) { _, _ = rand.Read(b) } // documented never to fail

// LoadKey reads a key file of 64 hexadecimal digits, first making one if there is none.
func LoadKey(path string) (Key, error) {
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		if err = createKey(path); err == nil {
			text, err = os.ReadFile(path)
		}
	}
	if err != nil {
		return Key{}, err
	}
	raw, err := hex.DecodeString(strings.Trim(string(text), "\ufeff \t\r\n"))
	if err != nil || len(raw) != len(Key{}) {
		return Key{}, fmt.Errorf("%s is not a key of 64 hexadecimal digits; restore it, or delete it to get a new identity", path)
	}
	return Key(raw), nil
}

func createKey(path string) error {
	dir := filepath.Dir(path)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	file, err := os.CreateTemp(dir, ".key")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	key := NewKey()
	_, err = fmt.Fprintf(file, "%x\n", key[:])
	if err = errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	// A link keeps the key of a program that got there first. Some file systems have none.
	if err = os.Link(file.Name(), path); err == nil || errors.Is(err, fs.ErrExist) {
		return nil
	}
	return os.Rename(file.Name(), path)
}

var suite = noise.NewCipherSuite(noise.DH25519, noise.CipherAESGCM, noise.HashSHA256)

func (k Key) serverPair() noise.DHKey {
	pair, _ := suite.GenerateKeypair(bytes.NewReader(k[:])) // fails only if its reader does
	return pair
}

func prologue(version uint32) []byte { return fmt.Appendf(nil, "ow3 %d", version) }

// stretch makes guessing slow for an impostor who has collected a proof. The salt is the server's key.
func stretch(password string, server PublicKey) []byte {
	return argon2.IDKey([]byte(password), server[:], 3, 8<<10, 1, 32)
}

func mac(secret []byte, parts ...[]byte) []byte {
	h := hmac.New(sha256.New, secret)
	for _, part := range parts {
		h.Write(part)
	}
	return h.Sum(nil)
}

const proofSize = ed25519.PublicKeySize + ed25519.SignatureSize + sha256.Size

// proof ties the client's key and the password to one handshake, so it is of no use in any other.
func (k Key) proof(binding, stretched []byte) []byte {
	private := ed25519.NewKeyFromSeed(k[:])
	return slices.Concat(private.Public().(ed25519.PublicKey), ed25519.Sign(private, binding), mac(stretched, binding))
}

func checkProof(proof, binding, stretched []byte) (PublicKey, *CloseError) {
	const signatureEnd = ed25519.PublicKeySize + ed25519.SignatureSize
	if len(proof) != proofSize || !ed25519.Verify(proof[:32], binding, proof[32:signatureEnd]) {
		return PublicKey{}, &CloseError{ReasonProtocol, "the client's key is not proved"}
	}
	if stretched != nil && !hmac.Equal(proof[signatureEnd:], mac(stretched, binding)) {
		return PublicKey{}, &CloseError{Reason: ReasonPassword}
	}
	return PublicKey(proof[:32]), nil
}
