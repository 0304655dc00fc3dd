package console

import (
	"errors"
	"strings"
	"unicode"
)

// split cuts a line into statements at semicolons, and each into words. Double
// quotes group words, and two of them inside stand for one. A backslash is an
// ordinary character, because paths hold them. A comment starts with // at the
// start of a word, or # at the start of the line.
func split(line string) (statements [][]string, comment string, err error) {
	var words []string
	rest := []rune(strings.TrimSpace(line))
	if len(rest) > 0 && rest[0] == '#' {
		return nil, string(rest), nil
	}
	for len(rest) > 0 {
		switch r := rest[0]; {
		case unicode.IsSpace(r):
			rest = rest[1:]
		case r == ';':
			if len(words) > 0 {
				statements = append(statements, words)
			}
			words, rest = nil, rest[1:]
		case r == '/' && len(rest) > 1 && rest[1] == '/':
			comment, rest = string(rest), nil
		case r == '"' || r == '“':
			var word string
			if word, rest, err = quoted(rest); err != nil {
				return nil, "", err
			}
			words = append(words, word)
		default:
			n := 0
			for n < len(rest) && rest[n] != ';' && !unicode.IsSpace(rest[n]) {
				n++
			}
			words, rest = append(words, string(rest[:n])), rest[n:]
		}
	}
	if len(words) > 0 {
		statements = append(statements, words)
	}
	return statements, comment, nil
}

func quoted(text []rune) (word string, rest []rune, err error) {
	closing := '"'
	if text[0] == '“' { // as word processors write it
		closing = '”'
	}
	var b strings.Builder
	for i := 1; i < len(text); i++ {
		if text[i] == closing {
			if i+1 == len(text) || text[i+1] != closing {
				return b.String(), text[i+1:], nil
			}
			i++
		}
		b.WriteRune(text[i])
	}
	return "", nil, errors.New("a quote is not closed")
}

// quote writes a word so that split reads it back.
func quote(word string) string { return `"` + strings.ReplaceAll(word, `"`, `""`) + `"` }
