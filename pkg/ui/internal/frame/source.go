package frame

import (
	"io/fs"
	"slices"
	"strings"

	"github.com/ow3-project/ow3/pkg/assets/fdf"
	"github.com/ow3-project/ow3/pkg/assets/slk"
)

// maxFramesPerCreate stops templates that contain themselves. The game's
// largest screen has some 500 frames.
const (
	maxFramesPerCreate = 20_000
	maxInheritance     = 64
)

// Source is a set of definitions from which frames are made.
type Source struct {
	*fdf.Library
	system *System
	skin   map[string]string
	// trusted files may name console commands and variables. A map's may not.
	trusted bool
	budget  int
}

// NewSource returns an empty source that reads from files.
func (s *System) NewSource(files fs.FS, trusted bool) *Source {
	src := &Source{system: s, trusted: trusted, skin: map[string]string{}}
	src.Library = fdf.NewLibrary(files, func(err error) { s.warnf("%v", err) })
	for _, from := range [][2]string{{"UI/war3skins.txt", "Default"}, {"war3mapSkin.txt", "CustomSkin"}} {
		if data, err := fs.ReadFile(files, from[0]); err == nil { // both are optional
			for key, value := range slk.ReadProfile(data)[from[1]] {
				src.skin[key] = strings.Trim(value, `"`)
			}
		}
	}
	return src
}

// Create makes a frame from the definition of that name. Without one it makes
// an empty frame, and logs that once.
func (src *Source) Create(template string, parent *Frame) *Frame {
	def := src.Frame(template)
	if def == nil {
		src.system.warnf("no frame is called %s", template)
		def = &fdf.Frame{Name: template}
	}
	return src.create(def, parent)
}

// CreateByType makes a frame of an FDF type, which inherits a template with its children.
func (src *Source) CreateByType(kind, name, inherits string, parent *Frame) *Frame {
	return src.create(&fdf.Frame{Type: strings.ToUpper(kind), Name: name, Inherits: inherits, WithChildren: true}, parent)
}

func (src *Source) create(def *fdf.Frame, parent *Frame) *Frame {
	src.budget = maxFramesPerCreate
	f := src.build(def, parent, 0)
	if src.budget < 0 {
		src.system.warnf("frame %s is cut short: it contains itself, or more than %d frames", def.Name, maxFramesPerCreate)
	}
	return f
}

// flatten gathers what a definition inherits, the oldest first.
func (src *Source) flatten(def *fdf.Frame) (properties []fdf.Property, children []*fdf.Frame) {
	withChildren := true
	for range maxInheritance {
		properties = slices.Concat(def.Properties, properties)
		if withChildren {
			inherited := slices.DeleteFunc(slices.Clone(def.Children), func(old *fdf.Frame) bool {
				return old.Name != "" && slices.ContainsFunc(children, func(c *fdf.Frame) bool { return c.Name == old.Name })
			})
			children = append(inherited, children...)
		}
		if def.Inherits == "" {
			break
		}
		base := src.Frame(def.Inherits)
		if base == nil || base == def {
			src.system.warnf("frame %s inherits %s, which is not defined", def.Name, def.Inherits)
			break
		}
		def, withChildren = base, withChildren && def.WithChildren
	}
	return properties, children
}

var layerLevels = map[string]int{"BACKGROUND": -3, "BORDER": -2, "ARTWORK": 0, "OVERLAY": 1, "HIGHLIGHT": 2}

func (src *Source) build(def *fdf.Frame, parent *Frame, depth int) *Frame {
	f := src.system.newFrame(src, parent, def.Name, kinds[def.Type])
	f.Art.Flat = def.Type == "SPRITE"
	f.style.fillsParent = def.Type == "TEXTURE" || def.Type == "STRING" || def.Type == "HIGHLIGHT"
	f.style.scrollBar = def.Type == "SCROLLBAR"
	f.style.vertical = f.style.scrollBar
	if def.Type == "STRING" {
		f.AlignX, f.AlignY = 0.5, 0.5
	}
	if src.budget--; src.budget < 0 || depth > maxInheritance {
		src.budget = -1
		return f
	}
	properties, children := src.flatten(def)
	for _, child := range children {
		if child.Type != "LAYER" {
			src.build(child, f, depth+1)
			continue
		}
		for _, region := range child.Children {
			src.build(region, f, depth+1).SetLevel(layerLevels[strings.ToUpper(child.Name)])
		}
	}
	for _, p := range properties {
		if part, ok := templateParts[strings.ToLower(p.Name)]; ok && src.Frame(p.Text(0)) != nil {
			made := src.build(src.Frame(p.Text(0)), f, depth+1)
			made.Text = src.localize(p.Text(1))
			f.assign(part, made)
		}
		f.apply(p)
	}
	return f
}

// Decorate turns a skin key, such as EscMenuBorder, into its path. Anything else is a path already.
func (src *Source) Decorate(name string) string {
	if path, ok := src.skin[strings.ToLower(name)]; ok {
		return path
	}
	return name
}

func (src *Source) localize(key string) string {
	if text, ok := src.Text(key); ok {
		return text
	}
	return key
}

// StandardTOC lists the game's own frame files, on which those of maps build.
const StandardTOC = "UI/FrameDef/FrameDef.toc"
