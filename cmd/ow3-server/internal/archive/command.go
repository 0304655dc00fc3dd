// Package archive is "ow3-server archive", the MPQ tools.
package archive

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/ow3-project/ow3/cmd/internal/cli"
	"github.com/ow3-project/ow3/cmd/ow3-server/internal/printable"
	"github.com/ow3-project/ow3/pkg/assets/mpq"
)

// Command returns the archive command.
func Command() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "archive",
		Short: "List, read, extract and pack MPQ archives, such as maps",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			return cli.Usagef("archive needs one of ls, cat, extract and pack")
		},
	}
	cmd.AddCommand(listCommand(), catCommand(), extractCommand(), packCommand())
	return cmd
}

// withArchive opens the first argument for job, and names it in any error.
func withArchive(job func(cmd *cobra.Command, r *mpq.Reader, rest []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		info, err := os.Stat(args[0])
		if err != nil {
			return err
		}
		if !info.Mode().IsRegular() {
			return fmt.Errorf("%s: not a plain file; give an archive", args[0])
		}
		file, err := os.Open(args[0])
		if err != nil {
			return err
		}
		defer file.Close()
		r, err := mpq.NewReader(file, info.Size())
		if err == nil {
			err = job(cmd, r, args[1:])
		}
		if err != nil {
			return fmt.Errorf("%s: %w", args[0], err)
		}
		return nil
	}
}

func listCommand() *cobra.Command {
	var long bool
	cmd := &cobra.Command{
		Use:   "ls ARCHIVE",
		Short: "List the entries whose names are known",
		Args:  cobra.ExactArgs(1),
		RunE: withArchive(func(cmd *cobra.Command, r *mpq.Reader, _ []string) error {
			var lines bytes.Buffer
			for _, name := range entryNames(cmd, r) {
				if size, _ := r.Size(name); long {
					fmt.Fprintf(&lines, "%10d  ", size)
				}
				fmt.Fprintln(&lines, printable.Text(name))
			}
			_, err := lines.WriteTo(cmd.OutOrStdout())
			return err
		}),
	}
	cmd.Flags().BoolVarP(&long, "long", "l", false, "show each entry's size in bytes")
	return cmd
}

func catCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "cat ARCHIVE NAME",
		Short: "Write an entry's bytes to standard output",
		Args:  cobra.ExactArgs(2),
		RunE: withArchive(func(cmd *cobra.Command, r *mpq.Reader, rest []string) error {
			data, err := r.ReadFile(rest[0])
			if errors.Is(err, fs.ErrNotExist) {
				return fmt.Errorf("no entry is named %s; \"archive ls\" lists them", printable.Text(rest[0]))
			} else if err != nil {
				return err
			}
			_, err = cmd.OutOrStdout().Write(data)
			return err
		}),
	}
}

func extractCommand() *cobra.Command {
	var force bool
	cmd := &cobra.Command{
		Use:   "extract ARCHIVE FOLDER [NAME...]",
		Short: "Write the named entries, or all, into a folder",
		Args:  cobra.MinimumNArgs(2),
		RunE: withArchive(func(cmd *cobra.Command, r *mpq.Reader, rest []string) error {
			names := rest[1:]
			if len(names) == 0 {
				names = entryNames(cmd, r)
			}
			return Extract(cmd, r, names, rest[0], force)
		}),
	}
	cmd.Flags().BoolVar(&force, "force", false, "replace files that exist")
	return cmd
}

func packCommand() *cobra.Command {
	var force bool
	cmd := &cobra.Command{
		Use:   "pack ARCHIVE FOLDER",
		Short: "Make an archive of every file in a folder",
		Args:  cobra.ExactArgs(2),
		RunE:  func(_ *cobra.Command, args []string) error { return pack(args[0], args[1], force) },
	}
	cmd.Flags().BoolVar(&force, "force", false, "replace the archive if it exists")
	return cmd
}

// pack replaces an old archive only once the new one is whole.
func pack(archive, dir string, force bool) error {
	if info, err := os.Stat(archive); err == nil && info.IsDir() {
		return cli.Usagef("%s is a folder; give the archive first, then the folder", archive)
	} else if err == nil && !force {
		return fmt.Errorf("%s exists; add --force to replace it", archive)
	}
	if info, err := os.Stat(dir); err != nil {
		return err
	} else if !info.IsDir() {
		return fmt.Errorf("%s is not a folder", dir)
	}
	var packed bytes.Buffer
	if err := mpq.WriteFS(&packed, os.DirFS(dir)); err != nil {
		return fmt.Errorf("%s: %w", dir, err)
	}
	partial := filepath.Clean(archive) + ".partial"
	if err := os.WriteFile(partial, packed.Bytes(), 0o666); err != nil {
		_ = os.Remove(partial) // the first error is the one to report
		return err
	}
	return os.Rename(partial, archive)
}
