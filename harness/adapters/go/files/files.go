// Package files looks at, and copies, the folder of a log that keeps a file for each segment.
package files

import (
	"errors"
	"io"
	"os"
	"strconv"
	"strings"

	"retcon/adapters/protocol"
)

// Segments lists the files in a folder that are named by a zero-padded base offset and ".log".
func Segments(folder string) ([]protocol.Segment, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	var segments []protocol.Segment
	for _, entry := range entries {
		digits, isSegment := strings.CutSuffix(entry.Name(), ".log")
		if !isSegment {
			continue
		}
		base, err := strconv.ParseInt(digits, 10, 64)
		if err != nil {
			return nil, err
		}
		info, err := entry.Info()
		if err != nil {
			return nil, err
		}
		segments = append(segments, protocol.Segment{Base: base, Bytes: info.Size()})
	}
	return segments, nil
}

// Crash closes a log, but leaves its folder as it was before: as if the process had been killed.
func Crash(folder string, log io.Closer) error {
	frozen := folder + ".frozen"
	if err := os.CopyFS(frozen, os.DirFS(folder)); err != nil {
		return err
	}
	return errors.Join(log.Close(), os.RemoveAll(folder), os.Rename(frozen, folder))
}
