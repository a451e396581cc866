// The adapter for klevdb, a library whose caller says when to compact and trim, and up to when.
package main

import (
	"context"
	"errors"
	"math"
	"sync"
	"time"

	"github.com/klev-dev/klevdb"
	"github.com/klev-dev/klevdb/pkg/kdir"

	"retcon/adapters/files"
	"retcon/adapters/protocol"
)

func main() {
	protocol.Main(protocol.Adapter[*log]{
		Name:   "klevdb",
		Module: "github.com/klev-dev/klevdb",
		Honours: []string{
			"cleanup.policy", "segment.bytes", "retention.ms", "retention.bytes",
			"delete.retention.ms", "min.compaction.lag.ms",
		},
		Stores:     []string{"timestamps"},
		Open:       open,
		Recovers:   true,
		Concurrent: true,
	})
}

const (
	pageSize = 1000
	// emptySegment is the size of a segment's file header. A lower Rollover rolls empty segments.
	emptySegment = 8
)

var ctx = context.Background()

func noPause(context.Context) error { return nil }

type log struct {
	db       klevdb.Log
	folder   string
	settings protocol.Settings
	now      time.Time
	// removing keeps one search from finding offsets that another is deleting.
	removing sync.Mutex
}

func open(folder string, settings protocol.Settings) (*log, error) {
	l := &log{folder: folder, settings: settings}
	return l, l.open(settings.SegmentBytes)
}

func (l *log) open(rollover int64) (err error) {
	l.db, err = klevdb.Open(l.folder, klevdb.Options{
		Rollover: max(rollover, emptySegment),
		Recover:  true,
	})
	return err
}

// reopen is how options change: klevdb takes them only when it opens.
func (l *log) reopen(rollover int64) error {
	if err := l.Close(); err != nil {
		return err
	}
	return l.open(rollover)
}

// Close leaves no log, even if it fails, so that every later request is refused.
func (l *log) Close() error {
	db := l.db
	if l.db = nil; db == nil {
		return errors.New("the log is closed")
	}
	return db.Close()
}

// Flush syncs the folder too, since Sync speaks only of messages, and a trim removes files.
func (l *log) Flush() error {
	if _, err := l.db.Sync(); err != nil {
		return err
	}
	return kdir.Sync(l.folder)
}

func (l *log) SetTime(now int64) { l.now = time.UnixMilli(now) }

func (l *log) Append(records []protocol.Record) ([]int64, error) {
	messages := make([]klevdb.Message, len(records))
	for i, r := range records {
		if r.Timestamp == protocol.NoTimestamp || r.Timestamp > math.MaxInt64/1000 {
			return nil, protocol.Unsupported("every message has a time, in 64-bit microseconds")
		}
		messages[i] = klevdb.Message{Key: r.Key, Value: r.Value, Time: time.UnixMilli(r.Timestamp)}
	}
	if _, err := l.db.Publish(messages); err != nil {
		return nil, err
	}
	offsets := make([]int64, len(messages))
	for i, m := range messages {
		offsets[i] = m.Offset
	}
	return offsets, nil
}

func (l *log) Read(from int64) ([]protocol.Record, error) {
	next, messages, err := l.db.Consume(from, pageSize)
	if errors.Is(err, klevdb.ErrInvalidOffset) {
		return nil, protocol.OutOfRange(err)
	}
	if err == nil && len(messages) == 0 && next > from {
		return l.Read(next) // Consume may step over a gap and return nothing.
	}
	var records []protocol.Record
	for _, m := range messages {
		records = append(records, protocol.Record{
			Offset: m.Offset, Key: m.Key, Value: m.Value, Timestamp: m.Time.UnixMilli(),
		})
	}
	return records, err
}

// Bounds starts at the oldest message: klevdb keeps no other start offset.
func (l *log) Bounds() (start, end int64, err error) {
	if end, err = l.db.NextOffset(); err != nil {
		return 0, 0, err
	}
	_, oldest, err := l.db.Consume(klevdb.OffsetOldest, 1)
	if len(oldest) == 0 {
		return end, end, err
	}
	return oldest[0].Offset, end, err
}

// Segments counts each index too, as trimming by size does.
func (l *log) Segments() ([]protocol.Segment, error) {
	return files.Segments(l.folder, "log", "index")
}

// Roll publishes an empty batch under the least Rollover, as there is no call for it.
func (l *log) Roll() error {
	if err := l.reopen(emptySegment); err != nil {
		return err
	}
	_, err := l.db.Publish(nil)
	return errors.Join(err, l.reopen(l.settings.SegmentBytes))
}

// Clean makes the two calls of klevdb.Compact, in its order, with cut-offs from the settings.
func (l *log) Clean() error {
	if !l.settings.Compact {
		return nil
	}
	l.removing.Lock()
	defer l.removing.Unlock()
	updates := l.now.Add(-l.settings.MinLag)
	deletes := updates.Add(-l.settings.TombstoneStay)
	if l.settings.MinLag == 0 {
		updates = time.UnixMicro(math.MaxInt64) // No lag protects nothing, not even the future.
	}
	if _, _, err := klevdb.CompactUpdatesMulti(ctx, l.db, updates, noPause); err != nil {
		return err
	}
	_, _, err := klevdb.CompactDeletesMulti(ctx, l.db, deletes, noPause)
	return err
}

// Retain moves each limit by one unit: klevdb trims at its limits, and Kafka only past them.
func (l *log) Retain() error {
	l.removing.Lock()
	defer l.removing.Unlock()
	if age := l.settings.RetentionAge; age >= 0 {
		cutOff := l.now.Add(-age).Add(-time.Microsecond)
		if _, _, err := klevdb.TrimByAgeMulti(ctx, l.db, cutOff, noPause); err != nil {
			return err
		}
	}
	if size := l.settings.RetentionBytes; size >= 0 && size < math.MaxInt64 {
		_, _, err := klevdb.TrimBySizeMulti(ctx, l.db, size+1, noPause)
		return err
	}
	return nil
}

func (l *log) DeleteRecords(before int64) error {
	l.removing.Lock()
	defer l.removing.Unlock()
	_, _, err := klevdb.TrimByOffsetMulti(ctx, l.db, before, noPause)
	return err
}

func (l *log) Configure(settings protocol.Settings) error {
	if settings.MinLag > l.settings.MinLag {
		return protocol.Unsupported("a longer lag would move back the one cut-off for all tombstones")
	}
	l.settings = settings
	return l.reopen(settings.SegmentBytes)
}

func (l *log) Restart(crash bool) error {
	if !crash {
		return l.reopen(l.settings.SegmentBytes)
	}
	if err := files.Crash(l.folder, l.db); err != nil {
		return err
	}
	return l.open(l.settings.SegmentBytes)
}
