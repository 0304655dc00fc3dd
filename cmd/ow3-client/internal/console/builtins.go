package console

import (
	"errors"
	"fmt"
	"strings"
)

var errUsage = errors.New("wrong arguments")

func (c *Console) addBuiltins() {
	add := func(name, help string, minArgs int, run func([]string) error) {
		c.commands[name] = command{help: help, early: true, run: func(args []string) error {
			if len(args) < minArgs {
				return errUsage
			}
			return run(args)
		}}
	}
	onVariable := func(run func(*variable, []string) error) func([]string) error {
		return func(args []string) error {
			v := c.variables[strings.ToLower(args[0])]
			if v == nil {
				return fmt.Errorf("no variable is called %q", args[0])
			}
			return run(v, args[1:])
		}
	}
	add("set", "NAME VALUE: set a variable", 2, onVariable(c.assign))
	add("seta", "NAME VALUE: the same as set", 2, onVariable(c.assign))
	add("reset", "NAME: give a variable its default", 1, onVariable(func(v *variable, _ []string) error {
		return c.assign(v, []string{v.initial})
	}))
	add("toggle", "NAME: switch a variable between 0 and 1", 1, onVariable(func(v *variable, _ []string) error {
		if v.number != 0 {
			return c.assign(v, []string{"0"})
		}
		return c.assign(v, []string{"1"})
	}))
	add("bind", "KEY [COMMAND]: show or set what a key does", 1, c.bindCommand)
	add("unbind", "KEY: make a key do nothing", 1, func(args []string) error { return c.bindCommand([]string{args[0], ""}) })
	add("bindlist", "list the key bindings", 0, func([]string) error {
		for _, chord := range c.Chords() {
			c.Printf("%-16s %s", chord, c.bindings[chord])
		}
		return nil
	})
	add("exec", "FILE: run a file of commands", 1, func(args []string) error { return c.execCommand(strings.Join(args, " ")) })
	add("echo", "TEXT: print text", 0, func(args []string) error {
		c.Printf("%s", strings.Join(args, " "))
		return nil
	})
	add("clear", "empty the console", 0, func([]string) error {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.lines = nil
		return nil
	})
	add("help", "[PREFIX]: list commands and variables", 0, func(args []string) error {
		for _, name := range c.Complete(strings.Join(args, "")) {
			if v := c.variables[name]; v != nil {
				c.Printf("%s %s: %s", name, quote(v.text), v.help)
			} else {
				c.Printf("%s %s", name, c.commands[name].help)
			}
		}
		return nil
	})
}
