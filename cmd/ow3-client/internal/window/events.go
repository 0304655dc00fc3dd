//go:build cgo

package window

import (
	"strconv"
	"strings"

	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/ow3-project/ow3/pkg/ui/input"
)

var namedKeys = map[glfw.Key]input.Key{
	glfw.KeyEscape: input.Escape, glfw.KeyEnter: input.Enter, glfw.KeyKPEnter: input.Enter, glfw.KeyTab: input.Tab,
	glfw.KeySpace: input.Space, glfw.KeyBackspace: input.Backspace, glfw.KeyInsert: input.Insert, glfw.KeyDelete: input.Delete,
	glfw.KeyHome: input.Home, glfw.KeyEnd: input.End, glfw.KeyPageUp: input.PageUp, glfw.KeyPageDown: input.PageDown,
	glfw.KeyUp: input.Up, glfw.KeyDown: input.Down, glfw.KeyLeft: input.Left, glfw.KeyRight: input.Right,
	glfw.KeyPause: input.Pause, glfw.KeyPrintScreen: input.Print, glfw.KeyGraveAccent: input.Tilde, glfw.KeySemicolon: input.Semicolon,
	glfw.KeyLeftShift: input.ShiftKey, glfw.KeyRightShift: input.ShiftKey,
	glfw.KeyLeftControl: input.CtrlKey, glfw.KeyRightControl: input.CtrlKey,
	glfw.KeyLeftAlt: input.AltKey, glfw.KeyRightAlt: input.AltKey,
	glfw.KeyKPAdd: "KP_PLUS", glfw.KeyKPSubtract: "KP_MINUS",
}

var modifierOf = map[input.Key]input.Mods{input.ShiftKey: input.Shift, input.CtrlKey: input.Ctrl, input.AltKey: input.Alt}

var kindOf = map[glfw.Action]input.Kind{glfw.Press: input.Press, glfw.Repeat: input.Repeat, glfw.Release: input.Release}

func keyName(key glfw.Key, scancode int) input.Key {
	if key >= glfw.KeyApostrophe && key <= glfw.KeyRightBracket {
		// Hotkeys are letters, so follow the layout where it has Latin ones.
		if label := strings.ToUpper(glfw.GetKeyName(key, scancode)); len(label) == 1 && label >= "A" && label <= "Z" {
			return input.Key(label)
		}
	}
	switch name, named := namedKeys[key]; {
	case named:
		return name
	case key >= glfw.KeyF1 && key <= glfw.KeyF12:
		return input.Key("F" + strconv.Itoa(int(key-glfw.KeyF1)+1))
	case key >= glfw.KeyKP0 && key <= glfw.KeyKP9:
		return input.Key("KP_" + strconv.Itoa(int(key-glfw.KeyKP0)))
	case key >= glfw.KeyApostrophe && key <= glfw.KeyRightBracket:
		return input.Key(string(rune(key))) // GLFW numbers these as ASCII does
	}
	return ""
}

func (w *Window) emit(kind input.Kind, key input.Key, r rune) {
	w.events = append(w.events, input.Event{Kind: kind, Key: key, Rune: r, Mods: w.mods, X: w.x, Y: w.y})
}

func (w *Window) setMods(held glfw.ModifierKey) {
	w.mods = 0
	for bit, mod := range map[glfw.ModifierKey]input.Mods{glfw.ModShift: input.Shift, glfw.ModControl: input.Ctrl, glfw.ModAlt: input.Alt} {
		if held&bit != 0 {
			w.mods |= mod
		}
	}
}

func (w *Window) listen() {
	w.glfw.SetKeyCallback(w.onKey)
	w.glfw.SetCharCallback(func(_ *glfw.Window, r rune) { w.emit(input.Text, "", r) })
	w.glfw.SetMouseButtonCallback(func(_ *glfw.Window, button glfw.MouseButton, action glfw.Action, held glfw.ModifierKey) {
		w.setMods(held)
		w.emit(kindOf[action], input.Key("MOUSE"+strconv.Itoa(int(button)+1)), 0)
	})
	w.glfw.SetCursorPosCallback(func(_ *glfw.Window, x, y float64) {
		w.x, w.y = float32(x)*w.scale, float32(y)*w.scale
		w.emit(input.Move, "", 0)
	})
	w.glfw.SetScrollCallback(func(_ *glfw.Window, _, steps float64) {
		for w.wheel += steps; w.wheel >= 1; w.wheel-- {
			w.emit(input.Press, input.WheelUp, 0)
			w.emit(input.Release, input.WheelUp, 0)
		}
		for ; w.wheel <= -1; w.wheel++ {
			w.emit(input.Press, input.WheelDown, 0)
			w.emit(input.Release, input.WheelDown, 0)
		}
	})
	leave := func(_ *glfw.Window, inside bool) {
		if !inside {
			w.emit(input.Leave, "", 0)
		}
	}
	w.glfw.SetCursorEnterCallback(leave)
	w.glfw.SetFocusCallback(leave)
	w.glfw.SetFramebufferSizeCallback(func(*glfw.Window, int, int) { w.measure() })
}

func (w *Window) onKey(_ *glfw.Window, key glfw.Key, scancode int, action glfw.Action, held glfw.ModifierKey) {
	name := keyName(key, scancode)
	// X11 reports the modifiers as they were before the event.
	w.setMods(held)
	if action == glfw.Release {
		w.mods &^= modifierOf[name]
	} else {
		w.mods |= modifierOf[name]
	}
	if name != "" {
		w.emit(kindOf[action], name, 0)
	}
	if action == glfw.Press && name == "V" && w.mods == input.Ctrl {
		for _, r := range glfw.GetClipboardString() {
			w.emit(input.Text, "", r)
		}
	}
}
