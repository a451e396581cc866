// The adapter for Liftbridge's commit log, driven as by a partition's leader with no followers.
package main

import (
	"context"
	"errors"
	"maps"
	"math"
	"slices"
	"sync"
	"time"

	"github.com/liftbridge-io/liftbridge/server/commitlog"

	"retcon/adapters/files"
	"retcon/adapters/protocol"
)

func main() {
	protocol.Main(protocol.Adapter[*log]{
		Name:   "liftbridge",
		Module: "github.com/liftbridge-io/liftbridge",
		Honours: []string{
			"cleanup.policy", "segment.bytes", "segment.ms", "retention.ms", "retention.bytes",
		},
		Stores:     []string{"timestamps", "headers"},
		Open:       open,
		Recovers:   true,
		Concurrent: true,
	})
}

const (
	pageSize    = 1000
	frameHeader = 28 // the scratch space that ReadMessage asks for
	never       = time.Duration(math.MaxInt64)
	// patience ends the wait of a reader that a damaged segment has led past the newest message.
	patience = 300 * time.Millisecond
)

type log struct {
	commits commitlog.CommitLog
	options commitlog.Options
	// A partition has one goroutine that appends, and one that cleans.
	appending, cleaning sync.Mutex
}

func open(folder string, settings protocol.Settings) (*log, error) {
	l := &log{options: optionsFor(folder, settings)}
	return l, l.open(l.options)
}

func optionsFor(folder string, settings protocol.Settings) commitlog.Options {
	return commitlog.Options{
		Path:            folder,
		Compact:         settings.Compact,
		MaxSegmentBytes: settings.SegmentBytes,
		MaxSegmentAge:   settings.SegmentAge,
		MaxLogAge:       limit(settings.RetentionAge),
		MaxLogBytes:     limit(settings.RetentionBytes),
		// No timers: the harness says when to clean, and a crash finds the oldest checkpoint.
		CleanerInterval:      never,
		HWCheckpointInterval: never,
	}
}

// limit translates a retention limit. Here 0 is unlimited, so Kafka's 0 becomes 1 ns or 1 byte.
func limit[N ~int64](kafka N) N {
	if kafka < 0 {
		return 0
	}
	return max(kafka, 1)
}

func (l *log) open(options commitlog.Options) (err error) {
	if l.commits, err = commitlog.New(options); err == nil {
		l.commitAll()
	}
	return err
}

// reopen is how options change: the commit log takes them only when it opens.
func (l *log) reopen(options commitlog.Options) error {
	if err := l.Close(); err != nil {
		return err
	}
	return l.open(options)
}

// commitAll is the leader's part. Nothing above the high watermark is compacted.
func (l *log) commitAll() { l.commits.SetHighWatermark(l.commits.NewestOffset()) }

// Close leaves no log, even if it fails, so that every later request is refused.
func (l *log) Close() error {
	commits := l.commits
	if l.commits = nil; commits == nil {
		return errors.New("the log is closed")
	}
	return commits.Close()
}

// Flush does what the kernel does in time. The commit log has no call that syncs its segments.
func (l *log) Flush() error { return files.Sync(l.options.Path) }

func (l *log) Append(records []protocol.Record) ([]int64, error) {
	messages := make([]*commitlog.Message, len(records))
	for i, r := range records {
		if r.Timestamp == protocol.NoTimestamp || r.Timestamp > never.Milliseconds() {
			return nil, protocol.Unsupported("every message has a time, in 64-bit nanoseconds")
		}
		headers := map[string][]byte{}
		for j, header := range r.Headers {
			if j > 0 && header.Name <= r.Headers[j-1].Name {
				return nil, protocol.Unsupported("headers are a map, with no order and no repeats")
			}
			headers[header.Name] = header.Value
		}
		messages[i] = &commitlog.Message{
			Key: r.Key, Value: r.Value, Headers: headers,
			Timestamp: time.UnixMilli(r.Timestamp).UnixNano(),
		}
	}
	l.appending.Lock()
	defer l.appending.Unlock()
	defer l.commitAll()
	return l.commits.Append(messages)
}

// Read stops at the newest offset, where a reader would wait for more.
func (l *log) Read(from int64) ([]protocol.Record, error) {
	start, end, _ := l.Bounds()
	if from == end || (from < end && start == end) {
		return nil, nil
	}
	reader, err := l.commits.NewReader(from, true)
	if errors.Is(err, commitlog.ErrSegmentNotFound) {
		return nil, protocol.OutOfRange(err)
	}
	if err != nil {
		return nil, err
	}
	var records []protocol.Record
	for scratch := make([]byte, frameHeader); from < end && len(records) < pageSize; {
		ctx, cancel := context.WithTimeout(context.Background(), patience)
		message, offset, nanoseconds, _, err := reader.ReadMessage(ctx, scratch)
		cancel()
		if err != nil {
			return nil, err
		}
		record := protocol.Record{
			Offset: offset, Key: message.Key(), Value: message.Value(),
			Timestamp: time.Unix(0, nanoseconds).UnixMilli(),
		}
		headers := message.Headers()
		for _, name := range slices.Sorted(maps.Keys(headers)) {
			record.Headers = append(record.Headers, protocol.Header{Name: name, Value: headers[name]})
		}
		records, from = append(records, record), offset+1
	}
	return records, nil
}

// Bounds starts at the oldest message: the commit log keeps no other start offset.
func (l *log) Bounds() (start, end int64, err error) {
	start, end = l.commits.OldestOffset(), l.commits.NewestOffset()+1
	if start < 0 {
		start = end
	}
	return start, end, nil
}

func (l *log) Segments() ([]protocol.Segment, error) {
	return files.Segments(l.options.Path, "log")
}

// Roll has no call of its own. Append rolls a full segment before it looks at the batch, so this
// makes any segment count as full, and offers a message that is refused for its expected offset.
func (l *log) Roll() error {
	full := l.options
	full.MaxSegmentBytes, full.ConcurrencyControl = 1, true
	if err := l.reopen(full); err != nil {
		return err
	}
	_, err := l.commits.Append([]*commitlog.Message{{Offset: math.MaxInt64}})
	if !errors.Is(err, commitlog.ErrIncorrectOffset) {
		return errors.Join(errors.New("could not roll"), err, l.Close())
	}
	return l.reopen(l.options)
}

// Clean and Retain share the log's one call, which does both where both are switched on.
func (l *log) Clean() error {
	if !l.options.Compact {
		return nil
	}
	return l.clean()
}

func (l *log) Retain() error {
	if l.options.MaxLogAge == 0 && l.options.MaxLogBytes == 0 {
		return nil
	}
	return l.clean()
}

func (l *log) clean() error {
	l.cleaning.Lock()
	defer l.cleaning.Unlock()
	return l.commits.Clean()
}

func (l *log) Configure(settings protocol.Settings) error {
	l.options = optionsFor(l.options.Path, settings)
	return l.reopen(l.options)
}

func (l *log) Restart(crash bool) error {
	if !crash {
		return l.reopen(l.options)
	}
	if err := files.Crash(l.options.Path, l.commits); err != nil {
		return err
	}
	return l.open(l.options)
}
