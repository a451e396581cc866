// Package files looks at, syncs and copies the folder of a log that keeps a file for each segment.
package files

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"retcon/adapters/protocol"
)

// Segments lists a folder whose files are named by a zero-padded base offset and an extension.
// A segment's size is that of its files with the given extensions.
func Segments(folder string, extensions ...string) ([]protocol.Segment, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	var segments []protocol.Segment
	for _, entry := range entries {
		digits, extension, _ := strings.Cut(entry.Name(), ".")
		if !slices.Contains(extensions, extension) {
			continue
		}
		base, err := strconv.ParseInt(digits, 10, 64)
		if err != nil {
			return nil, err
		}
		info, err := entry.Info()
		if errors.Is(err, os.ErrNotExist) {
			continue // A request on another thread has just removed it.
		}
		if err != nil {
			return nil, err
		}
		if len(segments) == 0 || segments[len(segments)-1].Base != base {
			segments = append(segments, protocol.Segment{Base: base})
		}
		segments[len(segments)-1].Bytes += info.Size()
	}
	return segments, nil
}

// Sync syncs a folder and all that it holds.
func Sync(folder string) error {
	return filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		return errors.Join(file.Sync(), file.Close())
	})
}

// Crash closes a log, but leaves its folder as it was before: as if the process had been killed.
func Crash(folder string, log io.Closer) error {
	frozen := folder + ".frozen"
	if err := os.CopyFS(frozen, os.DirFS(folder)); err != nil {
		return err
	}
	return errors.Join(log.Close(), os.RemoveAll(folder), os.Rename(frozen, folder))
}
