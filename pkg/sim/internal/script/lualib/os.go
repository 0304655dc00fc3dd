package lualib

import (
	"strconv"
	"strings"
	"time"

	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
)

// The simulation has no clock: every game starts on 1 January 2020, UTC, and
// time passes as game time does.
const gameStart = 1577836800

var osFunctions = []function{
	{name: "os.clock", run: func(c call) []vm.Value { return c.Return(vm.Float(c.clock())) }},
	{name: "os.difftime", run: func(c call) []vm.Value { return c.Return(vm.Float(c.float(0) - c.float(1))) }},
	{name: "os.time", run: call.time},
	{name: "os.date", run: call.date},
}

func (c call) clock() float64 {
	if clock := c.Host().Clock; clock != nil {
		return clock()
	}
	return 0
}

func (c call) now() int { return gameStart + int(c.clock()) }

func (c call) time() []vm.Value {
	if c.arg(0) == vm.Nil {
		return c.Return(integer(c.now()))
	}
	const required = -1
	field := func(name string, otherwise int) int {
		if n, ok := c.Index(c.table(0), c.String(name)).ToInt(); ok {
			return int(n)
		} else if otherwise == required {
			c.Errorf("field '%s' missing in date table", name)
		}
		return otherwise
	}
	t := time.Date(field("year", required), time.Month(field("month", required)), field("day", required),
		field("hour", 12), field("min", 0), field("sec", 0), 0, time.UTC)
	return c.Return(whole(float64(t.Unix())))
}

var dateLayouts = map[byte]string{
	'a': "Mon", 'A': "Monday", 'b': "Jan", 'B': "January", 'c': time.ANSIC, 'd': "02", 'D': "01/02/06", 'e': "_2",
	'F': time.DateOnly, 'H': "15", 'I': "03", 'j': "002", 'm': "01", 'M': "04", 'p': "PM", 'R': "15:04", 'S': "05",
	'T': time.TimeOnly, 'x': "01/02/06", 'X': time.TimeOnly, 'y': "06", 'Y': "2006", 'z': "-0700", 'Z': "MST", '%': "%",
}

func (c call) date() []vm.Value {
	format, t := strings.TrimPrefix(c.textOr(0, "%c"), "!"), time.Unix(int64(c.intOr(1, c.now())), 0).UTC()
	if strings.HasPrefix(format, "*t") {
		table := c.NewTable()
		values := []int{t.Year(), int(t.Month()), t.Day(), t.Hour(), t.Minute(), t.Second(), int(t.Weekday()) + 1, t.YearDay()}
		for i, name := range strings.Fields("year month day hour min sec wday yday") {
			c.RawSet(table, c.String(name), integer(values[i]))
		}
		c.RawSet(table, c.String("isdst"), vm.False)
		return c.Return(table)
	}
	var b []byte
	for {
		plain, rest, found := strings.Cut(format, "%")
		switch b = append(b, plain...); {
		case !found:
			return c.Return(c.Bytes(b))
		case strings.HasPrefix(rest, "w"):
			b = strconv.AppendInt(b, int64(t.Weekday()), 10)
		case rest == "" || dateLayouts[rest[0]] == "":
			c.bad(0, "invalid conversion specifier '%%%s'", rest)
		default:
			b = t.AppendFormat(b, dateLayouts[rest[0]])
		}
		format = rest[1:]
	}
}
