// Package protocol speaks retcon's process protocol, so that an adapter only has to translate
// between the interfaces here and its log's own API.
package protocol

import "fmt"

// Adapter says what a log is and how to open one.
type Adapter[L Log] struct {
	Name string
	// Module is the Go module whose version is reported as the log's.
	Module string
	// Honours names the settings that the log acts on. Any other is refused as unsupported,
	// unless it is left at Kafka's default.
	Honours []string
	// Stores holds "timestamps" and "headers", if the log keeps the caller's.
	Stores []string
	// Open makes an empty log in an empty folder, which is removed after Close.
	Open func(folder string, settings Settings) (L, error)
	// Recovers says that Open also opens a folder that a kill left behind. It earns "folder".
	Recovers bool
	// Concurrent says that the log takes two requests at once, and earns "overlap". Roll and
	// Configure still have the log to themselves, so that they may reopen it.
	Concurrent bool
}

// Log is what every adapter implements. Each further interface below earns a capability.
type Log interface {
	// Append stores one batch and returns each record's offset.
	Append(records []Record) ([]int64, error)
	// Read returns some of the records at or after an offset; none only at the end.
	Read(from int64) ([]Record, error)
	// Bounds returns the first offset that can be read, and the next that will be written.
	Bounds() (start, end int64, err error)
	Close() error
}

type (
	// Clock is told the time in Unix milliseconds, first just after Open.
	Clock interface{ SetTime(now int64) }
	// Segmented lists the segments, the active one last.
	Segmented interface{ Segments() ([]Segment, error) }
	// Roller closes the active segment, if it holds anything.
	Roller interface{ Roll() error }
	// Cleaner compacts when told to. Without it, a log is taken to do so in the background.
	Cleaner interface{ Clean() error }
	// Retainer applies retention when told to. Without it, likewise.
	Retainer interface{ Retain() error }
	// Configurer is given all the settings whenever some change.
	Configurer interface{ Configure(Settings) error }
	// Trimmer removes the records below an offset.
	Trimmer interface{ DeleteRecords(before int64) error }
	// Restarter reopens the log; after a crash, without having shut it down.
	Restarter interface{ Restart(crash bool) error }
	// Flusher returns once all that was acknowledged would outlast a loss of power.
	Flusher interface{ Flush() error }
)

// Record is one record. A nil key or value is null, which is not the same as empty.
type Record struct {
	Offset    int64    `json:"offset"`
	Key       []byte   `json:"key"`
	Value     []byte   `json:"value"`
	Timestamp int64    `json:"timestamp"`
	Headers   []Header `json:"headers"`
}

// NoTimestamp is the timestamp of a record that has none.
const NoTimestamp = -1

type Header struct {
	Name  string
	Value []byte
}

type Segment struct {
	Base  int64 `json:"base"`
	Bytes int64 `json:"bytes"`
}

// Refusal is an error with one of the protocol's codes. Any other is sent as "internal".
type Refusal struct {
	Code    string `json:"error"`
	Message string `json:"message"`
}

func (r *Refusal) Error() string { return r.Code + ": " + r.Message }

// Unsupported refuses what the log has no concept of.
func Unsupported(format string, args ...any) error {
	return &Refusal{"unsupported", fmt.Sprintf(format, args...)}
}

// OutOfRange passes on the log's own refusal of an offset.
func OutOfRange(cause error) error { return &Refusal{"out-of-range", cause.Error()} }

// InvalidRecord passes on the log's own refusal of a batch.
func InvalidRecord(cause error) error { return &Refusal{"invalid-record", cause.Error()} }
