package slk

import "strings"

// Profile maps a section's name to its values by lower-case key. A value is the
// text after "=", with any quotes: see Split.
type Profile map[string]map[string]string

// ReadProfile reads profile text. As in the game, sections of one name merge,
// the first value of a key counts, and a line that is neither is ignored.
func ReadProfile(data []byte) Profile {
	profile := Profile{}
	var section map[string]string
	for _, line := range lines(data) {
		if strings.HasPrefix(line, "//") {
			continue
		}
		if header, ok := strings.CutPrefix(line, "["); ok {
			name, _, _ := strings.Cut(header, "]")
			name = strings.TrimSpace(name)
			if section = profile[name]; section == nil {
				section = map[string]string{}
				profile[name] = section
			}
		} else if key, value, ok := strings.Cut(line, "="); ok && section != nil {
			key = strings.ToLower(strings.TrimSpace(key))
			if _, taken := section[key]; !taken {
				section[key] = strings.TrimSpace(value)
			}
		}
	}
	return profile
}

// Split returns the elements of a profile value: they are separated by commas,
// and one in quotes may hold commas. An empty value has none.
func Split(value string) []string {
	var elements []string
	for more := value != ""; more; {
		var element string
		value = strings.TrimSpace(value)
		if inner, quoted := strings.CutPrefix(value, `"`); quoted {
			element, value = cutQuoted(inner)
			_, value, more = strings.Cut(value, ",")
		} else {
			element, value, more = strings.Cut(value, ",")
			element = strings.TrimSpace(element)
		}
		elements = append(elements, element)
	}
	return elements
}

// cutQuoted finds the closing quote: the first that a comma, a comment or the end follows.
func cutQuoted(s string) (element, rest string) {
	for i := range len(s) {
		if s[i] != '"' {
			continue
		}
		after := strings.TrimSpace(s[i+1:])
		if strings.HasPrefix(after, "//") {
			after = ""
		}
		if after == "" || after[0] == ',' {
			return s[:i], after
		}
	}
	return s, ""
}
