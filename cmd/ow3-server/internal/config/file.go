package config

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
	"github.com/spf13/pflag"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// fileKeys are the settings that a file may hold.
func fileKeys(flags *pflag.FlagSet) (keys []string) {
	flags.VisitAll(func(f *pflag.Flag) {
		if f.Name != "config" && f.Name != "child" {
			keys = append(keys, f.Name)
		}
	})
	return keys
}

// parseFile walks the syntax tree, because a decoded value has lost its line.
func parseFile(path string, text []byte, flags *pflag.FlagSet) (all []assignment, err error) {
	if text, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), text); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if err := toml.Unmarshal(text, new(map[string]any)); err != nil {
		if syntax, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, _ := syntax.Position()
			path = fmt.Sprintf("%s:%d", path, line)
		}
		return nil, fmt.Errorf(`%s: %s; write each setting once, in UTF-8, as key = 5, key = true, key = "text" or key = 'C:\path'`,
			path, strings.TrimPrefix(err.Error(), "toml: "))
	}
	keys := fileKeys(flags)
	var parser unstable.Parser
	for parser.Reset(text); parser.NextExpression(); {
		var a assignment
		var parts []string
		line := parser.Expression()
		for key := line.Key(); key.Next(); {
			parts = append(parts, string(key.Node().Data))
			a.where = fmt.Sprintf("%s:%d", path, parser.Shape(key.Node().Raw).Start.Line)
		}
		written := strings.Join(parts, ".")
		a.name = strings.ReplaceAll(written, "_", "-")
		switch {
		case line.Kind != unstable.KeyValue:
			return nil, fmt.Errorf("%s: the settings have no sections; remove [%s]", a.where, written)
		case !slices.Contains(keys, a.name):
			return nil, fmt.Errorf("%s: there is no setting %q; the settings are %s", a.where, written, strings.Join(keys, ", "))
		case slices.ContainsFunc(all, func(earlier assignment) bool { return earlier.name == a.name }):
			return nil, fmt.Errorf("%s: %s is set twice", a.where, a.name)
		}
		if a.isList = line.Value().Kind == unstable.Array; !a.add(line.Value(), a.isList) {
			return nil, fmt.Errorf("%s: %s takes a plain value, or a list of them", a.where, a.name)
		}
		all = append(all, a)
	}
	return all, parser.Error()
}

// add takes values as they were typed, so that password = 1e3 stays that text.
func (a *assignment) add(node *unstable.Node, isList bool) (plain bool) {
	if !isList {
		a.values = append(a.values, string(node.Data))
		return node.Kind != unstable.Array && node.Kind != unstable.InlineTable
	}
	for items := node.Children(); items.Next(); {
		if !a.add(items.Node(), false) {
			return false
		}
	}
	return true
}
