package archive

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/ow3-project/ow3/pkg/assets/mpq"
)

// entryNames adds what a map's conventions give away to the listfile, and says how many entries stay nameless.
func entryNames(cmd *cobra.Command, r *mpq.Reader) []string {
	names := r.Names(append(standardNames(), importedNames(r)...)...)
	if nameless := r.Len() - len(names); nameless > 0 {
		cmd.PrintErrf("entries left out because the archive does not store their names: %d\n", nameless)
	}
	return names
}

func standardNames() []string {
	names := strings.Fields(`scripts\war3map.j scripts\war3map.lua scripts\Blizzard.j scripts\common.j
		war3mapUnits.doo war3mapMap.blp war3mapMap.tga war3mapPreview.tga war3mapPath.tga
		war3mapMisc.txt war3mapSkin.txt war3mapExtra.txt conversation.json war3campaign.w3f war3campaign.wts`)
	for extension := range strings.FieldsSeq("j lua w3i w3e wpm doo wts w3r w3c w3s wtg wct shd mmp imp wai") {
		names = append(names, "war3map."+extension)
	}
	for extension := range strings.FieldsSeq("w3u w3t w3b w3d w3a w3h w3q") {
		names = append(names, "war3map."+extension, "war3mapSkin."+extension, "war3campaign."+extension)
	}
	return names
}

// importedNames reads the editor's import list: a format and a count, then a
// flag byte and a zero-terminated path for each file.
func importedNames(r *mpq.Reader) (names []string) {
	const header = 8
	list, err := r.ReadFile("war3map.imp")
	if err != nil || len(list) < header {
		return nil
	}
	for rest := string(list[header:]); rest != ""; {
		var name string
		name, rest, _ = strings.Cut(rest[1:], "\x00")
		if _, ok := r.Size(name); !ok {
			name = `war3mapImported\` + name
		}
		if _, ok := r.Size(name); ok {
			names = append(names, name)
		}
	}
	return names
}
