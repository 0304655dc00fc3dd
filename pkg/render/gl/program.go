//go:build cgo

package gl

import (
	"embed"
	"fmt"
	"strings"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/mathgl/mgl32"
)

//go:embed shaders
var shaderFiles embed.FS

// Texture units.
const (
	imageUnit = iota
	fogUnit
	shadowUnit
	poseUnit
)

// program is a shader with the uniforms that change between draws. Each has
// only some of them; setting the others does nothing.
type program struct {
	handle                  uint32
	options, fade, alphaUse uniform
	part, colors            int32
}

// uniform is a vec4 that remembers its value, to save calls.
type uniform struct {
	location int32
	value    mgl32.Vec4
}

func (u *uniform) set(v mgl32.Vec4) {
	if u.value != v {
		u.value = v
		gl.Uniform4f(u.location, v[0], v[1], v[2], v[3])
	}
}

// newProgram builds both stages from one file, with a macro defined.
func newProgram(name, macro string) (*program, error) {
	common, _ := shaderFiles.ReadFile("shaders/common.glsl")
	body, err := shaderFiles.ReadFile("shaders/" + name + ".glsl")
	if err != nil {
		return nil, err
	}
	handle := gl.CreateProgram()
	var logs string
	for _, stage := range []struct {
		kind   uint32
		header string
	}{
		{gl.VERTEX_SHADER, "#define VERTEX\n#define VARYING out\n"},
		{gl.FRAGMENT_SHADER, "#define FRAGMENT\n#define VARYING in\n"},
	} {
		shader := gl.CreateShader(stage.kind)
		source, free := gl.Strs("#version 330 core\n#define " + macro + "\n" + stage.header + string(common) + string(body) + "\x00")
		gl.ShaderSource(shader, 1, source, nil)
		free()
		gl.CompileShader(shader)
		logs += infoLog(gl.GetShaderInfoLog, shader)
		gl.AttachShader(handle, shader)
		gl.DeleteShader(shader)
	}
	gl.LinkProgram(handle)
	var linked int32
	if gl.GetProgramiv(handle, gl.LINK_STATUS, &linked); linked == gl.FALSE {
		logs += infoLog(gl.GetProgramInfoLog, handle)
		gl.DeleteProgram(handle)
		return nil, fmt.Errorf("the graphics driver refused the %s shader: %s", name, strings.Join(strings.Fields(logs), " "))
	}

	locate := func(name string) int32 { return gl.GetUniformLocation(handle, gl.Str(name+"\x00")) }
	gl.UseProgram(handle)
	gl.UniformBlockBinding(handle, gl.GetUniformBlockIndex(handle, gl.Str("Scene\x00")), 0)
	for unit, name := range []string{imageUnit: "image", fogUnit: "fog", shadowUnit: "shadows", poseUnit: "poses"} {
		gl.Uniform1i(locate(name), int32(unit))
	}
	return &program{
		handle: handle, part: locate("part"), colors: max(locate("waterColors"), locate("skyColors")),
		options: uniform{location: locate("options")}, fade: uniform{location: locate("fade")}, alphaUse: uniform{location: locate("alphaUse")},
	}, nil
}

func infoLog(get func(object uint32, size int32, length *int32, log *uint8), object uint32) string {
	var length int32
	text := make([]byte, 2048)
	get(object, int32(len(text)), &length, &text[0])
	return string(text[:length])
}

// factor turns a switch into a factor for a shader.
func factor(on bool) float32 {
	if on {
		return 1
	}
	return 0
}
