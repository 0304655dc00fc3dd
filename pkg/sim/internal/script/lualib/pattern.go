package lualib

import "strings"

const (
	noMatch = -1

	// The ends of captures that have none.
	unfinished   = -1
	positionOnly = -2

	maxCaptures     = 32
	maxPatternDepth = 200
)

// matcher matches one Lua pattern by backtracking. Its steps count against the
// operation limit, since a pattern can take exponential time.
type matcher struct {
	call
	subject, pattern string
	captures         [maxCaptures]struct{ start, end int }
	count            int
	depth            int
}

// match returns where the pattern from offset p stops matching the subject from
// offset s, or noMatch.
func (m *matcher) match(s, p int) int {
	if m.depth++; m.depth > maxPatternDepth {
		m.Errorf("pattern too complex")
	}
	s = m.sequence(s, p)
	m.depth--
	return s
}

func (m *matcher) sequence(s, p int) int {
	for s != noMatch && p < len(m.pattern) {
		m.Charge(1)
		switch rest := m.pattern[p:]; {
		case strings.HasPrefix(rest, "()"):
			return m.open(s, p+2, positionOnly)
		case rest[0] == '(':
			return m.open(s, p+1, unfinished)
		case rest[0] == ')':
			return m.close(s, p+1)
		case rest == "$":
			if s != len(m.subject) {
				return noMatch
			}
			return s
		case strings.HasPrefix(rest, "%b"):
			s, p = m.balanced(s, rest[2:]), p+4
		case strings.HasPrefix(rest, "%f"):
			s, p = m.frontier(s, p+2)
		case rest[0] == '%' && len(rest) > 1 && isDigit(rest[1]):
			s, p = m.repeated(s, int(rest[1])-'1'), p+2
		default:
			class := m.class(p)
			p += len(class)
			if p < len(m.pattern) && strings.IndexByte("?*+-", m.pattern[p]) >= 0 {
				var done bool
				if s, done = m.quantified(s, class, m.pattern[p], p+1); done {
					return s
				}
				p++
			} else if s++; !m.has(class, s-1) {
				return noMatch
			}
		}
	}
	return s
}

// quantified tries each allowed number of the class, and then the pattern from
// offset rest. It is not done if the caller is to go on with none of the class.
func (m *matcher) quantified(s int, class string, quantifier byte, rest int) (end int, done bool) {
	n := 0
	for quantifier == '-' && m.has(class, s) {
		if end = m.match(s, rest); end != noMatch {
			return end, true
		}
		s++
	}
	for m.has(class, s+n) && (quantifier != '?' || n == 0) {
		n++
	}
	for m.Charge(int64(n)); n > 0; n-- {
		if end = m.match(s+n, rest); end != noMatch {
			return end, true
		}
	}
	if quantifier == '+' {
		return noMatch, true
	}
	return s, false
}

func (m *matcher) open(s, p, end int) int {
	if m.count == maxCaptures {
		m.Errorf("too many captures")
	}
	m.captures[m.count].start, m.captures[m.count].end = s, end
	m.count++
	if s = m.match(s, p); s == noMatch {
		m.count--
	}
	return s
}

func (m *matcher) close(s, p int) int {
	for i := m.count - 1; i >= 0; i-- {
		if c := &m.captures[i]; c.end == unfinished {
			c.end = s
			if s = m.match(s, p); s == noMatch {
				c.end = unfinished
			}
			return s
		}
	}
	m.Errorf("invalid pattern capture")
	return noMatch
}

func (m *matcher) balanced(s int, pair string) int {
	if len(pair) < 2 {
		m.Errorf("malformed pattern (missing arguments to '%%b')")
	} else if s >= len(m.subject) || m.subject[s] != pair[0] {
		return noMatch
	}
	for open := 1; s+1 < len(m.subject); s++ {
		if m.Charge(1); m.subject[s+1] == pair[1] {
			if open--; open == 0 {
				return s + 2
			}
		} else if m.subject[s+1] == pair[0] {
			open++
		}
	}
	return noMatch
}

func (m *matcher) frontier(s, p int) (end, next int) {
	if !strings.HasPrefix(m.pattern[p:], "[") {
		m.Errorf("missing '[' after '%%f' in pattern")
	}
	set := m.class(p)
	var before, after byte
	if s > 0 {
		before = m.subject[s-1]
	}
	if s < len(m.subject) {
		after = m.subject[s]
	}
	if inSet(set, before) || !inSet(set, after) {
		s = noMatch
	}
	return s, p + len(set)
}

// repeated matches the text of an earlier capture.
func (m *matcher) repeated(s, i int) int {
	if i < 0 || i >= m.count || m.captures[i].end == unfinished {
		m.Errorf("invalid capture index %%%d", i+1)
	}
	if c := m.captures[i]; c.end >= 0 && strings.HasPrefix(m.subject[s:], m.subject[c.start:c.end]) {
		return s + c.end - c.start
	}
	return noMatch
}

// class returns the character, escape or set at offset p.
func (m *matcher) class(p int) string {
	rest := m.pattern[p:]
	switch {
	case rest == "%":
		m.Errorf("malformed pattern (ends with '%%')")
	case rest[0] == '%':
		return rest[:2]
	case rest[0] != '[':
		return rest[:1]
	}
	first := len(rest) - len(strings.TrimPrefix(rest[1:], "^"))
	for i := first; i < len(rest); i++ {
		if rest[i] == '%' {
			i++
		} else if rest[i] == ']' && i > first {
			return rest[:i+1]
		}
	}
	m.Errorf("malformed pattern (missing ']')")
	return ""
}

func (m *matcher) has(class string, s int) bool {
	if s >= len(m.subject) {
		return false
	}
	switch c := m.subject[s]; class[0] {
	case '.':
		return true
	case '%':
		return inClass(class[1], c)
	case '[':
		return inSet(class, c)
	default:
		return class[0] == c
	}
}

func inSet(set string, c byte) bool {
	items, negated := strings.CutPrefix(set[1:len(set)-1], "^")
	for i := 0; i < len(items); i++ {
		found := items[i] == c
		if items[i] == '%' && i+1 < len(items) {
			found, i = inClass(items[i+1], c), i+1
		} else if i+2 < len(items) && items[i+1] == '-' {
			found, i = items[i] <= c && c <= items[i+2], i+2
		}
		if found {
			return !negated
		}
	}
	return negated
}

func isDigit(c byte) bool { return c-'0' < 10 }

func inClass(class, c byte) bool {
	letter, graphic := c|0x20-'a' < 26, c > ' ' && c < 0x7f
	var in bool
	switch class | 0x20 {
	case 'a':
		in = letter
	case 'c':
		in = c < ' ' || c == 0x7f
	case 'd':
		in = isDigit(c)
	case 'g':
		in = graphic
	case 'l':
		in = c-'a' < 26
	case 'p':
		in = graphic && !letter && !isDigit(c)
	case 's':
		in = c == ' ' || c-'\t' < 5
	case 'u':
		in = c-'A' < 26
	case 'w':
		in = letter || isDigit(c)
	case 'x':
		in = isDigit(c) || c|0x20-'a' < 6
	case 'z':
		in = c == 0
	default:
		return class == c
	}
	return in == (class >= 'a')
}
