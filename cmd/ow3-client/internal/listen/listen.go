// Package listen runs ow3-server as a child, so that a player can host a game.
package listen

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

const (
	program = "ow3-server"
	// stopTime is how long a server may take to finish its files before it is killed.
	stopTime = 10 * time.Second
)

// Server is a running child. It exits when its standard input closes, so it never outlives the client.
type Server struct {
	process   *os.Process
	stdin     io.Closer
	listening chan string
	exited    chan struct{}
	err       error // why it exited; read after exited closes
}

func find() (string, error) {
	if self, err := os.Executable(); err == nil {
		if beside, err := exec.LookPath(filepath.Join(filepath.Dir(self), program)); err == nil {
			return beside, nil
		}
	}
	path, err := exec.LookPath(program)
	if err != nil {
		return "", errors.New(program + " is neither beside this program nor on PATH: install both, or run make build")
	}
	return path, nil
}

// Start runs a server with extra arguments, and returns at once. Once it listens, its log goes to log.
func Start(log io.Writer, args ...string) (*Server, error) {
	path, err := find()
	if err != nil {
		return nil, err
	}
	cmd := exec.Command(path, append([]string{"--child", "--metrics", "off"}, args...)...)
	stdin, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	output, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	cmd.Stderr = cmd.Stdout
	if err := cmd.Start(); err != nil {
		return nil, fmt.Errorf("starting %s: %w", path, err)
	}
	s := &Server{process: cmd.Process, stdin: stdin, listening: make(chan string, 1), exited: make(chan struct{})}
	go func() {
		defer close(s.exited)
		last := s.relay(output, log)
		if err := cmd.Wait(); last != "" {
			s.err = errors.New(strings.TrimPrefix(last, program+": "))
		} else {
			s.err = errors.Join(errors.New("the server stopped"), err)
		}
	}()
	return s, nil
}

// relay copies the server's lines. If it never listens, its last one is the reason, and is returned instead.
func (s *Server) relay(output io.Reader, log io.Writer) (unsent string) {
	reader, started := bufio.NewReader(output), false
	for {
		line, err := reader.ReadString('\n')
		if err != nil {
			return unsent
		}
		if unsent != "" {
			fmt.Fprintln(log, "server:", unsent)
		}
		line, unsent = strings.TrimSpace(line), ""
		if address, ok := strings.CutPrefix(line, "listening "); ok && !started {
			started = true
			s.listening <- address
		} else if started {
			fmt.Fprintln(log, "server:", line)
		} else {
			unsent = line
		}
	}
}

// Poll returns the server's address once, when it is ready, and an error after it has exited.
func (s *Server) Poll() (address string, err error) {
	select {
	case address = <-s.listening:
		return address, nil
	case <-s.exited:
		return "", s.err
	default:
		return "", nil
	}
}

// Stop ends the server and waits for it.
func (s *Server) Stop() {
	s.stdin.Close()
	select {
	case <-s.exited:
	case <-time.After(stopTime):
		_ = s.process.Kill() // it fails only if the process has just ended
		<-s.exited
	}
}
