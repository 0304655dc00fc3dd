package config

import (
	"errors"
	"fmt"
	"net"
	"slices"
	"strconv"
	"strings"
	"time"
)

// These are flag values whose errors say what is allowed.

type count struct {
	to          *int
	least, most int
}

func (c count) Type() string   { return "int" }
func (c count) String() string { return strconv.Itoa(*c.to) }

func (c count) Set(text string) error {
	n, err := strconv.Atoi(strings.ReplaceAll(text, "_", ""))
	if err != nil || n < c.least || n > c.most {
		return fmt.Errorf("give a whole number from %d to %d", c.least, c.most)
	}
	*c.to = n
	return nil
}

// duration is zero, or no shorter than least.
type duration struct {
	to    *time.Duration
	least time.Duration
}

func (d duration) Type() string { return "duration" }

func (d duration) String() string {
	if *d.to == 0 {
		return "0"
	}
	return d.to.String()
}

func (d duration) Set(text string) error {
	value, err := time.ParseDuration(text)
	if err != nil || value < 0 {
		return errors.New(`give a time with its unit, such as "90s", "10m" or "1h30m"`)
	}
	if value != 0 && value < d.least {
		return fmt.Errorf("give 0, or at least %s", d.least)
	}
	*d.to = value
	return nil
}

type choice struct {
	to      *string
	allowed []string
}

func (c choice) Type() string   { return "string" }
func (c choice) String() string { return *c.to }

func (c choice) Set(text string) error {
	if text = strings.ToLower(text); !slices.Contains(c.allowed, text) {
		return fmt.Errorf("give one of %s", strings.Join(c.allowed, ", "))
	}
	*c.to = text
	return nil
}

type address struct {
	to       *string
	mayBeOff bool
}

func (a address) Type() string   { return "string" }
func (a address) String() string { return *a.to }

func (a address) Set(text string) error {
	_, port, _ := net.SplitHostPort(text) // an error leaves no port
	switch _, err := strconv.ParseUint(port, 10, 16); {
	case err == nil, a.mayBeOff && text == "off":
		*a.to = text
		return nil
	case a.mayBeOff:
		return errors.New("give HOST:PORT, :PORT or off")
	}
	return errors.New("give HOST:PORT or :PORT")
}
