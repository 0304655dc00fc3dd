package vm

// Generated adapters convert arguments and results with these functions. Their
// constraints make the Go compiler check a native's named types against its
// declaration.

type integer interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64
}

// MaybeString is a string that may be null, which JASS tells from "".
type MaybeString struct {
	Text  string
	Valid bool
}

// Some returns s as a string that is not null.
func Some(s string) MaybeString { return MaybeString{s, true} }

// IntArg converts an integer argument.
func IntArg[T integer](v Value) T { return T(v.Int()) }

// RealArg converts a real argument.
func RealArg[T ~float32 | ~float64](v Value) T { return T(v.Real()) }

// BoolArg converts a boolean argument.
func BoolArg[T ~bool](v Value) T { return v == True }

// StringArg converts a string argument; null gives "".
func StringArg[T ~string](m *Machine, v Value) T { return T(m.Text(v)) }

// MaybeStringArg converts a string argument that may be null.
func MaybeStringArg(m *Machine, v Value) MaybeString { return MaybeString{m.Text(v), v.IsString()} }

// HandleArg converts a handle argument; null gives 0.
func HandleArg[T integer](v Value) T { return T(v.Handle()) }

// CodeArg converts a code argument.
func CodeArg(v Value) Code { return Code{v} }

// PerViewerArg converts an argument that may differ per viewer.
func PerViewerArg[T comparable](m *Machine, v Value, convert func(Value) T) PerViewer[T] {
	if !v.isVarying() {
		return Same(convert(v))
	}
	var groups []Group[T]
	for _, p := range m.addParts(nil, m.audience, v) {
		groups = addGroup(groups, p.Viewers, convert(p.Value))
	}
	return fromGroups(groups)
}

// IntResult converts an integer result.
func IntResult[T integer](i T) Value { return Int(int32(i)) }

// RealResult converts a real result.
func RealResult[T ~float32 | ~float64](f T) Value { return Real(float32(f)) }

// BoolResult converts a boolean result.
func BoolResult[T ~bool](b T) Value { return Bool(bool(b)) }

// StringResult converts a string result.
func StringResult[T ~string](m *Machine, s T) Value { return m.String(string(s)) }

// MaybeStringResult converts a string result that may be null.
func MaybeStringResult(m *Machine, s MaybeString) Value {
	if !s.Valid {
		return Nil
	}
	return m.String(s.Text)
}

// HandleResult converts a handle result. The machine adds the declared type.
func HandleResult[T integer](h T) Value { return box(tagHandle, uint32(h)) }

// PerViewerResult converts a result that may differ per viewer.
func PerViewerResult[T comparable](m *Machine, p PerViewer[T], convert func(T) Value) Value {
	if len(p.Except) == 0 {
		return convert(p.Value)
	}
	parts := make([]part, 0, 32)
	for who, v := range p.Groups(m.audience) {
		parts = addGroup(parts, who, convert(v))
	}
	return m.fromParts(parts)
}

// First drops the second result of a handle converter.
func First[T any](v T, _ bool) T { return v }
