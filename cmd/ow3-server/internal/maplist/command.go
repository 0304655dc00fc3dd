// Package maplist is "ow3-server maps", which lists maps and exports the free pack.
package maplist

import (
	"encoding/json"
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/ow3-project/ow3/cmd/internal/cli"
	"github.com/ow3-project/ow3/cmd/ow3-server/internal/archive"
	"github.com/ow3-project/ow3/cmd/ow3-server/internal/printable"
	"github.com/ow3-project/ow3/pkg/assets"
)

// Command returns the maps command.
func Command() *cobra.Command {
	var data cli.DataFlags
	var exportDir string
	var asJSON, force bool
	cmd := &cobra.Command{
		Use:     "maps",
		Short:   "List the maps that --map takes by name, or export the built-in files",
		Example: "  ow3-server maps --data ~/Games/Warcraft3\n  ow3-server maps --export pack",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if cmd.Flags().Changed("export") {
				pack := assets.FreePack()
				return archive.Extract(cmd, pack, pack.Names(), exportDir, force)
			}
			files, err := assets.Open(assets.Options{Data: data.Data, Res: data.Res()})
			if err != nil {
				return err
			}
			defer files.Close()
			entries := list(cmd, files)
			if asJSON {
				return json.NewEncoder(cmd.OutOrStdout()).Encode(entries)
			}
			return writeTable(cmd.OutOrStdout(), entries)
		},
	}
	data.Register(cmd.Flags())
	cmd.Flags().BoolVar(&asJSON, "json", false, "print a JSON array")
	cmd.Flags().StringVar(&exportDir, "export", "", "write every built-in map, table, model, texture and sound into this `folder`, for use with --res")
	cmd.Flags().BoolVar(&force, "force", false, "with --export, replace files that exist")
	cmd.MarkFlagsMutuallyExclusive("export", "json")
	return cmd
}

type entry struct {
	Name    string `json:"name"`
	Title   string `json:"title"`
	Players int    `json:"players"`
	Width   int    `json:"width"` // playable, in tiles
	Height  int    `json:"height"`
	Source  string `json:"source"`
}

var sourceNames = map[assets.Source]string{assets.FromRes: "res", assets.FromData: "data", assets.FromFreePack: "built-in"}

func list(cmd *cobra.Command, files *assets.FS) []entry {
	entries := []entry{}
	for _, name := range files.Maps() {
		m, err := files.FindMap(name)
		if err != nil {
			cmd.PrintErrln("skipped", printable.Text(err.Error()))
			continue
		}
		info := m.Info()
		entries = append(entries, entry{name, info.Name, len(info.Players), info.PlayableWidth, info.PlayableHeight, sourceNames[files.Find(name)]})
	}
	return entries
}

func writeTable(w io.Writer, entries []entry) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "NAME\tPLAYERS\tSIZE\tSOURCE\tTITLE")
	for _, e := range entries {
		fmt.Fprintf(table, "%s\t%d\t%dx%d\t%s\t%s\n", printable.Text(e.Name), e.Players, e.Width, e.Height, e.Source, printable.Text(e.Title))
	}
	return table.Flush()
}
