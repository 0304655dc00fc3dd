package lua

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
)

type token uint8

// From tokAnd on, in the order of spellings.
const (
	tokEOF token = iota
	tokName
	tokNumber
	tokString

	tokAnd
	tokBreak
	tokDo
	tokElse
	tokElseif
	tokEnd
	tokFalse
	tokFor
	tokFunction
	tokGoto
	tokIf
	tokIn
	tokLocal
	tokNil
	tokNot
	tokOr
	tokRepeat
	tokReturn
	tokThen
	tokTrue
	tokUntil
	tokWhile

	// In the order of their opcodes, from vm.OpAdd.
	tokPlus
	tokMinus
	tokTimes
	tokDivide
	tokModulo
	tokFloorDivide
	tokPower
	tokAmpersand
	tokBar
	tokTilde
	tokShiftLeft
	tokShiftRight

	tokEqual
	tokNotEqual
	tokLess
	tokLessEqual
	tokGreater
	tokGreaterEqual
	tokConcat
	tokHash
	tokAssign
	tokOpen
	tokClose
	tokOpenBrace
	tokCloseBrace
	tokOpenBracket
	tokCloseBracket
	tokLabel
	tokSemicolon
	tokColon
	tokComma
	tokDot
	tokEllipsis
	tokenCount
)

var spellings = strings.Fields(`<eof> <name> <number> <string> and break do else elseif end false for function goto
	if in local nil not or repeat return then true until while + - * / % // ^ & | ~ << >>
	== ~= < <= > >= .. # = ( ) { } [ ] :: ; : , . ...`)

var tokens = func() map[string]token {
	m := map[string]token{}
	for t := tokAnd; t < tokenCount; t++ {
		m[spellings[t]] = t
	}
	return m
}()

var oneByteTokens = func() (table [256]token) {
	for c := range table {
		table[c] = tokens[string(rune(c))]
	}
	return table
}()

// syntaxError is panicked by the lexer, the parser and the code generator.
type syntaxError struct {
	line    int32
	message string
}

type lexer struct {
	src        string
	start, pos int // of the token
	line       int32
	tok        token
	text       string   // of a name or a string
	value      vm.Value // of a number
}

func (l *lexer) failf(format string, args ...any) {
	panic(syntaxError{l.line, fmt.Sprintf(format, args...)})
}

func (l *lexer) failNear(message string) {
	if l.tok == tokEOF {
		l.failf("%s near <eof>", message)
	}
	l.failf("%s near '%.40s'", message, l.src[l.start:min(l.pos, len(l.src))])
}

func (l *lexer) peek(ahead int) byte {
	if l.pos+ahead < len(l.src) {
		return l.src[l.pos+ahead]
	}
	return 0
}

func isDigit(c byte) bool   { return c >= '0' && c <= '9' }
func isLetter(c byte) bool  { return c|0x20 >= 'a' && c|0x20 <= 'z' || c == '_' }
func isHex(c byte) bool     { return isDigit(c) || c|0x20 >= 'a' && c|0x20 <= 'f' }
func isNewline(c byte) bool { return c == '\n' || c == '\r' }
func isSpace(c byte) bool   { return c == ' ' || c >= '\t' && c <= '\r' }

// newline takes LF, CR, or one of each.
func (l *lexer) newline() {
	if isNewline(l.peek(1)) && l.peek(1) != l.peek(0) {
		l.pos++
	}
	l.pos++
	l.line++
}

func (l *lexer) skipSpace() {
	for isSpace(l.peek(0)) {
		if isNewline(l.peek(0)) {
			l.newline()
		} else {
			l.pos++
		}
	}
}

func (l *lexer) skipLine() {
	for l.pos < len(l.src) && !isNewline(l.src[l.pos]) {
		l.pos++
	}
}

func (l *lexer) next() {
	for l.skipSpace(); l.peek(0) == '-' && l.peek(1) == '-'; l.skipSpace() {
		if l.pos += 2; l.longBracket() {
			l.longString("comment")
		} else {
			l.skipLine()
		}
	}
	l.start, l.tok = l.pos, tokString
	switch c := l.peek(0); {
	case l.pos >= len(l.src):
		l.tok = tokEOF
	case isLetter(c):
		for isLetter(l.peek(0)) || isDigit(l.peek(0)) {
			l.pos++
		}
		if l.tok, l.text = tokName, l.src[l.start:l.pos]; c >= 'a' && len(l.text) <= len("function") {
			l.tok = max(tokens[l.text], tokName)
		}
	case isDigit(c) || c == '.' && isDigit(l.peek(1)):
		l.number()
	case c == '"' || c == '\'':
		l.shortString(c)
	case l.longBracket():
		l.text = l.longString("string")
	default:
		l.symbol()
	}
}

func (l *lexer) symbol() {
	l.pos++
	if l.tok = oneByteTokens[l.src[l.start]]; l.tok == 0 {
		if c := l.src[l.start]; c < ' ' || c > '~' {
			l.failf("unexpected symbol near '<\\%d>'", c)
		}
		l.failf("unexpected symbol near '%c'", l.src[l.start])
	}
	// Each longer symbol extends a shorter one.
	for strings.IndexByte("=./<>:", l.peek(0)) >= 0 && tokens[l.src[l.start:l.pos+1]] != 0 {
		l.pos++
		l.tok = tokens[l.src[l.start:l.pos]]
	}
}

func (l *lexer) number() {
	exponent := byte('e')
	if l.peek(0) == '0' && l.peek(1)|0x20 == 'x' {
		exponent = 'p'
		l.pos += 2
	}
	for c := l.peek(0); isHex(c) || c == '.' || c|0x20 == exponent; c = l.peek(0) {
		if l.pos++; c|0x20 == exponent && (l.peek(0) == '+' || l.peek(0) == '-') {
			l.pos++
		}
	}
	var ok bool
	l.tok = tokNumber
	if l.value, ok = vm.ParseNumber(l.src[l.start:l.pos]); !ok {
		l.failNear("malformed number")
	}
}

// longBracket reports whether [[ or [==[ comes next.
func (l *lexer) longBracket() bool {
	i := 1
	for l.peek(0) == '[' && l.peek(i) == '=' {
		i++
	}
	return l.peek(0) == '[' && l.peek(i) == '['
}

func (l *lexer) longString(what string) string {
	level := strings.IndexByte(l.src[l.pos+1:], '[')
	l.pos += level + 2
	size := strings.Index(l.src[l.pos:], "]"+strings.Repeat("=", level)+"]")
	if size < 0 {
		l.failf("unfinished long %s", what)
	}
	text := make([]byte, 0, size)
	for start, end := l.pos, l.pos+size; l.pos < end; {
		if c := l.src[l.pos]; !isNewline(c) {
			text = append(text, c)
			l.pos++
			continue
		} else if l.pos > start {
			text = append(text, '\n')
		}
		l.newline()
	}
	l.pos += level + 2
	return string(text)
}

func (l *lexer) shortString(quote byte) {
	var text []byte
	l.pos++
	from := l.pos
	for c := l.peek(0); c != quote; c = l.peek(0) {
		switch {
		case l.pos >= len(l.src):
			l.failf("unfinished string near <eof>")
		case isNewline(c):
			l.failNear("unfinished string")
		case c == '\\':
			text = l.escape(append(text, l.src[from:l.pos]...))
			from = l.pos
		default:
			l.pos++
		}
	}
	if l.text = l.src[from:l.pos]; text != nil {
		l.text = string(text) + l.text
	}
	l.pos++
}

// digits reads from least to most digits as a number that is at most limit.
func (l *lexer) digits(base, least, most int, limit uint64) uint64 {
	from := l.pos
	for l.pos-from < most && (isDigit(l.peek(0)) || base == 16 && isHex(l.peek(0))) {
		l.pos++
	}
	n, err := strconv.ParseUint(l.src[from:l.pos], base, 32)
	if l.pos-from < least || err != nil || n > limit {
		l.failNear("invalid escape sequence")
	}
	return n
}

func (l *lexer) escape(text []byte) []byte {
	l.pos++
	c := l.peek(0)
	switch i := strings.IndexByte(`abfnrtv\"'`, c); {
	case i >= 0:
		l.pos++
		return append(text, "\a\b\f\n\r\t\v\\\"'"[i])
	case isNewline(c):
		l.newline()
		return append(text, '\n')
	case isDigit(c):
		return append(text, byte(l.digits(10, 1, 3, 255)))
	case c == 'x':
		l.pos++
		return append(text, byte(l.digits(16, 2, 2, 255)))
	case c == 'z':
		l.pos++
		l.skipSpace()
		return text
	case c == 'u' && l.peek(1) == '{':
		l.pos += 2
		if code := l.digits(16, 1, 64, MaxCodePoint); l.peek(0) == '}' {
			l.pos++
			return AppendUTF8(text, rune(code))
		}
	}
	l.pos++
	l.failNear("invalid escape sequence")
	return nil
}

// MaxCodePoint is the last that Lua encodes.
const MaxCodePoint = 0x10ffff

// AppendUTF8 encodes any code point, even a surrogate, which Go would replace.
func AppendUTF8(b []byte, code rune) []byte {
	if code >= 0xd800 && code <= 0xdfff {
		return append(b, 0xed, 0x80|byte(code>>6)&0x3f, 0x80|byte(code)&0x3f)
	}
	return append(b, string(code)...)
}
