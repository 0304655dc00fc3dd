package game_test

import (
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/ow3-project/ow3/pkg/sim/internal/save"
)

// These tests build the simulation anew for other CPUs, which takes minutes with a cold cache.

func needCrossBuilds(t *testing.T) {
	if os.Getenv("OW3_CROSS_CPU") == "" {
		t.Skip("set OW3_CROSS_CPU=1 to build for other CPUs")
	}
}

func goWith(env string, args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), env)
	out, err := cmd.CombinedOutput()
	return string(out), err
}

func TestHashIsTheSameWithAndWithoutFMA(t *testing.T) {
	const childEnv, label = "OW3_PRINT_HASH", "long run hash "
	if os.Getenv(childEnv) != "" {
		m := newMonkey(t, 1)
		m.play(300, nil)
		fmt.Printf("%s%016x\n", label, save.Hash(m.World))
		return
	}
	if needCrossBuilds(t); runtime.GOARCH != "amd64" {
		t.Skip("GOAMD64 needs an amd64 machine")
	}
	t.Setenv(childEnv, "1")
	var hashes []string
	for _, level := range []string{"v1", "v3"} {
		out, err := goWith("GOAMD64="+level, "test", "-count=1", "-vet=off", "-v", "-run", t.Name(), ".")
		if strings.Contains(out, "can only be run on AMD64 processors with v3") {
			t.Skip("this CPU lacks AMD64 level 3")
		}
		hash := regexp.MustCompile(label + `\w+`).FindString(out)
		if err != nil || hash == "" {
			t.Fatalf("GOAMD64=%s: %v\n%s", level, err, out)
		}
		hashes = append(hashes, hash)
	}
	if hashes[0] != hashes[1] {
		t.Errorf("v1 gives %s, and v3 %s", hashes[0], hashes[1])
	}
}

func TestNoFusedMultiplyAddOnARM64(t *testing.T) {
	needCrossBuilds(t)
	const root = "github.com/ow3-project/ow3/pkg/"
	args := []string{"build"}
	for _, pkg := range []string{
		"sim/...", "internal/geom", "internal/terrain", "internal/defs", "assets/w3x", "assets/slk", "assets/internal/freepack/rules",
	} {
		args = append(args, "-gcflags="+root+pkg+"=-S")
	}
	listing, err := goWith("GOARCH=arm64", append(args, root+"sim")...)
	if err != nil || !strings.Contains(listing, "FMULS") {
		t.Fatalf("no assembly listing: %v\n%.2000s", err, listing)
	}
	var places []string
	for _, found := range regexp.MustCompile(`\((\S+:\d+)\)\tFN?M(?:ADD|SUB)[SD]\t`).FindAllStringSubmatch(listing, -1) {
		places = append(places, found[1])
	}
	slices.Sort(places)
	for _, place := range slices.Compact(places) {
		t.Errorf("%s: fused multiply-add; wrap the product in a conversion", place)
	}
}
