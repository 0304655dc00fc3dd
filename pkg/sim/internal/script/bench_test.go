//go:build unix

package script_test

import (
	"fmt"
	"math"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/ow3-project/ow3/pkg/sim/internal/script"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
)

var workloads = []struct{ name, result string }{
	{"fib", "196418"}, {"reals", "25000"}, {"strings", "47619"}, {"calls", "1099567"}, {"arrays", "414483"},
}

func cpuTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // fails only for another first argument
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// timeOurs covers compiling and start-up too, as lua5.3's time does.
func timeOurs(b *testing.B, file, result string) time.Duration {
	source := script.Source{Name: file, Text: readFile(b, file), Lua: strings.HasSuffix(file, ".lua")}
	start := cpuTime()
	g := newGame(b, vm.Limits{Operations: vm.Unlimited}, source)
	if code, ok := g.Function("bench"); ok {
		v, _ := g.Call(code)
		g.show(g.Viewers(), g.Format(v))
	}
	g.expect(result)
	return cpuTime() - start
}

func timeReference(b *testing.B, file, result string) time.Duration {
	cmd := exec.Command(referenceLua(b), file)
	if out, err := cmd.Output(); err != nil || string(out) != result+"\n" {
		b.Fatalf("lua5.3 %s: %q, %v", file, out, err)
	}
	return cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
}

// BenchmarkAgainstLua53 reports our CPU time as a multiple of lua5.3's, for
// each workload and as a geometric mean, from the best run of each.
func BenchmarkAgainstLua53(b *testing.B) {
	for language, extension := range map[string]string{"JASS": ".j", "Lua": ".lua"} {
		b.Run(language, func(b *testing.B) {
			product := 1.0
			for _, w := range workloads {
				file := "testdata/bench/" + w.name
				ours, theirs := time.Hour, time.Hour
				for range b.N {
					ours = min(ours, timeOurs(b, file+extension, w.result))
					theirs = min(theirs, timeReference(b, file+".lua", w.result))
				}
				ratio := float64(ours) / float64(theirs)
				b.ReportMetric(ratio, w.name+"/lua5.3")
				product *= ratio
			}
			b.ReportMetric(math.Pow(product, 1/float64(len(workloads))), "mean/lua5.3")
			b.ReportMetric(0, "ns/op")
		})
	}
}

// BenchmarkCompile3MB compiles a script of the kind that the editor writes.
func BenchmarkCompile3MB(b *testing.B) {
	for language, function := range map[string]string{
		"JASS": "function F%d takes player p returns nothing\nlocal unit u=CreateUnit(p,'hfoo',%[1]d.5,-64.,270.)\n" +
			"if GetUnitX(u)>3 and p!=null then\ncall Say(\"made \"+I2S(%[1]d))\nendif\nendfunction\n",
		"Lua": "function F%d(p)\nlocal u=CreateUnit(p,FourCC('hfoo'),%[1]d.5,-64.,270.)\n" +
			"if GetUnitX(u)>3 and p~=nil then\nSay(\"made \"..I2S(%[1]d))\nend\nend\n",
	} {
		var text strings.Builder
		for i := 0; text.Len() < 3<<20; i++ {
			fmt.Fprintf(&text, function, i)
		}
		b.Run(language, func(b *testing.B) {
			start := cpuTime()
			for b.Loop() {
				if _, _, err := script.Compile(say, script.Source{Name: "map", Text: text.String(), Lua: language == "Lua"}); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric((cpuTime()-start).Seconds()/float64(b.N), "cpu-s/op")
		})
	}
}

// BenchmarkThread times one short thread, as a trigger or a timer starts.
func BenchmarkThread(b *testing.B) {
	for name, source := range map[string]script.Source{
		"JASS/empty":       jassMain(""),
		"JASS/ten natives": jassMain(strings.Repeat("call Player(0);", 10)),
		"JASS/local block": jassMain("local integer i=0;if GetLocalPlayer()==Player(1) then;set i=1;endif"),
		"Lua/ten natives":  luaFile("function main() " + strings.Repeat("Player(0) ", 10) + "end"),
		"Lua/local block":  luaFile("function main() local i=0 if GetLocalPlayer()==Player(1) then i=1 end end"),
	} {
		b.Run(name, func(b *testing.B) {
			g := newGame(b, vm.Limits{}, source)
			g.SetViewers(1<<24 - 1)
			code, _ := g.Function("main")
			b.ReportAllocs()
			start := cpuTime()
			for b.Loop() {
				g.Start(code)
			}
			b.ReportMetric(float64(cpuTime()-start)/float64(b.N), "cpu-ns/op")
		})
	}
}
