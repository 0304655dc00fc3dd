package lualib

import (
	"strings"

	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
)

func (c call) newMatcher() *matcher { return &matcher{call: c, subject: c.text(0), pattern: c.text(1)} }

// anchor removes a leading ^, and reports whether there was one.
func (m *matcher) anchor() (anchored bool) {
	m.pattern, anchored = strings.CutPrefix(m.pattern, "^")
	return anchored
}

// search returns the first match from an offset on that does not end at avoid.
func (m *matcher) search(from, avoid int, anchored bool) (start, end int) {
	for start = from; start <= len(m.subject) && (!anchored || start == from); start++ {
		m.count = 0
		if end = m.match(start, 0); end != noMatch && end != avoid {
			return start, end
		}
	}
	return noMatch, noMatch
}

// results appends the captures, or the whole match if there are none.
func (m *matcher) results(values []vm.Value, start, end int) []vm.Value {
	for i := range max(m.count, 1) {
		values = append(values, m.captured(i, start, end))
	}
	return values
}

func (m *matcher) captured(i, start, end int) vm.Value {
	if i == 0 && m.count == 0 {
		return m.part(m.subject[start:end])
	} else if i >= m.count {
		m.Errorf("invalid capture index %%%d", i+1)
	}
	c := m.captures[i]
	switch c.end {
	case unfinished:
		m.Errorf("unfinished capture")
	case positionOnly:
		return integer(c.start + 1)
	}
	return m.part(m.subject[c.start:c.end])
}

func (m *matcher) firstOffset() int { return max(position(m.intOr(2, 1), m.subject), 1) - 1 }

func (c call) find() []vm.Value {
	m := c.newMatcher()
	from := m.firstOffset()
	if from <= len(m.subject) && (c.arg(3).Truthy() || !strings.ContainsAny(m.pattern, "^$*+?.([%-")) {
		if i := strings.Index(m.subject[from:], m.pattern); i >= 0 {
			return c.Return(integer(from+i+1), integer(from+i+len(m.pattern)))
		}
	} else if start, end := m.search(from, noMatch, m.anchor()); start != noMatch {
		return m.results(c.Return(integer(start+1), integer(end)), start, end)[:2+m.count]
	}
	return c.Return(vm.Nil)
}

func (c call) match() []vm.Value {
	m := c.newMatcher()
	if start, end := m.search(m.firstOffset(), noMatch, m.anchor()); start != noMatch {
		return m.results(c.Return(), start, end)
	}
	return c.Return(vm.Nil)
}

// gmatchStep takes a subject, a pattern, an offset and the end of the last
// match, and returns the end of the next one and its captures. Without the two
// numbers it returns their first values.
func (c call) gmatchStep() []vm.Value {
	m := c.newMatcher()
	if len(c.args) == 2 {
		return c.Return(vm.Int(0), vm.Int(noMatch))
	}
	if start, end := m.search(c.int(2), c.int(3), false); start != noMatch {
		return m.results(c.Return(integer(end)), start, end)
	}
	return nil
}

func (c call) substitute() []vm.Value {
	m := c.newMatcher()
	with, most, anchored := c.arg(2), c.intOr(3, len(m.subject)+1), m.anchor()
	if !with.IsString() && !with.IsNumber() && !with.IsTable() && !with.IsFunction() {
		c.bad(2, "string/function/table expected")
	} else if anchored {
		most = min(most, 1)
	}
	var b []byte
	count, copied, last := 0, 0, noMatch
	for ; count < most; count++ {
		start, end := m.search(copied, last, anchored)
		if start == noMatch {
			break
		}
		b = m.appendReplacement(append(b, m.subject[copied:start]...), with, start, end)
		c.Reserve(int64(len(b)))
		copied, last = end, end
	}
	c.Copying(len(b))
	return c.Return(c.Bytes(append(b, m.subject[copied:]...)), integer(count))
}

func (m *matcher) appendReplacement(b []byte, with vm.Value, start, end int) []byte {
	var v vm.Value
	switch {
	case with.IsTable():
		v = m.Index(with, m.captured(0, start, end))
	case with.IsFunction():
		v = m.Invoke(with, m.results(nil, start, end)...)
	default:
		return m.appendTemplate(b, m.Format(with), start, end)
	}
	if !v.Truthy() {
		return append(b, m.subject[start:end]...)
	} else if !v.IsString() && !v.IsNumber() {
		m.Errorf("invalid replacement value (a %s)", v.TypeName())
	}
	return append(b, m.Format(v)...)
}

func (m *matcher) appendTemplate(b []byte, template string, start, end int) []byte {
	for {
		plain, rest, found := strings.Cut(template, "%")
		switch b = append(b, plain...); {
		case !found:
			return b
		case strings.HasPrefix(rest, "%"):
			b = append(b, '%')
		case strings.HasPrefix(rest, "0"):
			b = append(b, m.subject[start:end]...)
		case rest != "" && isDigit(rest[0]):
			b = append(b, m.Format(m.captured(int(rest[0]-'1'), start, end))...)
		default:
			m.Errorf("invalid use of '%%' in replacement string")
		}
		m.Reserve(int64(len(b)))
		template = rest[1:]
	}
}
