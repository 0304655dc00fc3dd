//go:build cgo && linux

package gl

import (
	"bufio"
	"bytes"
	"fmt"
	"image"
	"image/color"
	"io/fs"
	"log/slog"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/ow3-project/ow3/pkg/render"
)

// window is shared by all tests, which draw into its lower left corner.
var window *glfw.Window

func init() { runtime.LockOSThread() }

func TestMain(m *testing.M) {
	code, err := runWithDisplay(m)
	if err != nil {
		fmt.Fprintln(os.Stderr, "the picture tests need a display, or Xvfb with Mesa:", err)
		code = 1
	}
	os.Exit(code)
}

func runWithDisplay(m *testing.M) (code int, err error) {
	if os.Getenv("DISPLAY") == "" {
		server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "64x64x24", "-nolisten", "tcp")
		server.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
		out, err := server.StdoutPipe()
		if err != nil {
			return 0, err
		}
		if err := server.Start(); err != nil {
			return 0, err
		}
		defer func() {
			_ = server.Process.Signal(syscall.SIGTERM)
			_ = server.Wait()
		}()
		number, err := bufio.NewReader(out).ReadString('\n')
		if err != nil {
			return 0, err
		}
		os.Setenv("DISPLAY", ":"+strings.TrimSpace(number))
	}
	if err := glfw.Init(); err != nil {
		return 0, err
	}
	defer glfw.Terminate()
	glfw.WindowHint(glfw.Visible, glfw.False)
	glfw.WindowHint(glfw.ContextVersionMajor, 3)
	glfw.WindowHint(glfw.ContextVersionMinor, 3)
	glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
	if window, err = glfw.CreateWindow(1920, 1080, "test", nil, nil); err != nil {
		return 0, err
	}
	return m.Run(), nil
}

// bench is a renderer under test, with its log and a frame to fill.
type bench struct {
	*renderer
	t     testing.TB
	log   lockedBuffer
	Frame render.Frame
}

type lockedBuffer struct {
	mu     sync.Mutex
	buffer bytes.Buffer
}

func (b *lockedBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.Write(p)
}

func (b *lockedBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.String()
}

// newBench fails the test at its end if OpenGL has reported any error.
func newBench(t testing.TB, files fs.FS, width, height int) *bench {
	runtime.LockOSThread()
	window.MakeContextCurrent()
	b := &bench{t: t}
	r, err := New(slog.New(slog.NewTextHandler(&b.log, nil)))
	t.Cleanup(func() {
		if err == nil {
			b.Close()
			if b.checkError(); b.lastError != 0 {
				t.Errorf("OpenGL error %#x", b.lastError)
			}
		}
		glfw.DetachCurrentContext()
		runtime.UnlockOSThread()
	})
	if err != nil {
		t.Fatal(err)
	}
	b.renderer = r.(*renderer)
	b.BeginLevel(files)
	b.Frame.Reset(width, height)
	b.Frame.ShowWorld = true
	return b
}

func (b *bench) finishLoading() {
	for deadline := time.Now().Add(5 * time.Minute); ; time.Sleep(time.Millisecond) {
		if done, total := b.Progress(); done == total {
			return
		} else if time.Now().After(deadline) {
			b.t.Fatalf("loaded only %d of %d files", done, total)
		}
	}
}

// picture draws the frame with everything loaded, and reads it back.
func (b *bench) picture() *image.NRGBA {
	b.finishLoading()
	if b.Draw(&b.Frame); b.Loading() { // the frame asked for more
		b.finishLoading()
		b.Draw(&b.Frame)
	}
	picture, err := b.Screenshot()
	if err != nil {
		b.t.Fatal(err)
	}
	return picture.(*image.NRGBA)
}

// gameCamera looks at a point from the game's default angle.
func gameCamera(x, y, z, distance float32) render.Camera {
	return render.Camera{
		Eye: [3]float32{x, y - 0.559*distance, z + 0.829*distance}, Target: [3]float32{x, y, z},
		FieldOfView: 0.8, Near: 60, Far: 10000,
	}
}

// at returns the pixel that shows a point of the world.
func (b *bench) at(picture *image.NRGBA, x, y, z float32) color.NRGBA {
	w, h := float32(b.Frame.Width), float32(b.Frame.Height)
	p := b.Frame.World.Camera.Matrix(w / h).Mul4x1([4]float32{x, y, z, 1})
	pixel := image.Pt(int((1+p[0]/p[3])/2*w), int((1-p[1]/p[3])/2*h))
	if !pixel.In(picture.Rect) {
		b.t.Fatalf("(%v, %v, %v) is outside the picture", x, y, z)
	}
	return picture.NRGBAAt(pixel.X, pixel.Y)
}
