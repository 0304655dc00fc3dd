package w3x

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Strings is war3map.wts: the texts that TRIGSTR_n refers to, by n. They hold
// the file's bytes, which in old maps may not be UTF-8.
type Strings map[int]string

// Resolve returns the text that s refers to, or s itself if it is no reference
// or the table has no such entry.
func (t Strings) Resolve(s string) string {
	if rest, ok := strings.CutPrefix(s, "TRIGSTR_"); ok {
		if n, ok := leadingNumber(rest); ok {
			if text, ok := t[n]; ok {
				return text
			}
		}
	}
	return s
}

// leadingNumber reads the digits at the start of s and ignores the rest, as the game does.
func leadingNumber(s string) (n int, ok bool) {
	for i := 0; i < len(s) && '0' <= s[i] && s[i] <= '9'; i++ {
		if n > 1<<27 {
			return 0, false
		}
		n, ok = n*10+int(s[i]-'0'), true
	}
	return n, ok
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// readStrings reads entries of the form "STRING n", comments, then the text
// between a line "{" and a line "}". The first entry with a number wins.
func readStrings(data []byte) (Strings, error) {
	table := Strings{}
	number, named, inside := 0, false, false
	var text strings.Builder
	for line := range strings.Lines(lineEnds.Replace(strings.TrimPrefix(string(data), "\ufeff"))) {
		word := strings.TrimSpace(line)
		switch {
		case inside && word == "}":
			if _, taken := table[number]; !taken {
				table[number] = strings.TrimSuffix(text.String(), "\n")
			}
			named, inside = false, false
			text.Reset()
		case inside:
			text.WriteString(line)
		case strings.HasPrefix(word, "STRING"):
			number, named = leadingNumber(strings.TrimSpace(word[len("STRING"):]))
			inside = named && strings.HasSuffix(word, "{")
		case named && word == "{":
			inside = true
		}
	}
	if inside {
		return table, fmt.Errorf("string %d has no closing brace", number)
	}
	return table, nil
}

func writeStrings(table Strings) []byte {
	var b bytes.Buffer
	b.WriteString("\ufeff")
	for _, n := range slices.Sorted(maps.Keys(table)) {
		fmt.Fprintf(&b, "STRING %d\r\n{\r\n%s\r\n}\r\n\r\n", n, strings.ReplaceAll(table[n], "\n", "\r\n"))
	}
	return b.Bytes()
}
