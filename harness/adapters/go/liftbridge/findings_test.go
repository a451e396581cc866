// Each test shows a finding of reports/liftbridge with the commit log alone, and fails once it
// is mended.
package main_test

import (
	"slices"
	"testing"
	"time"

	"github.com/liftbridge-io/liftbridge/server/commitlog"

	"retcon/adapters/must"
)

func open(t *testing.T, options commitlog.Options) commitlog.CommitLog {
	options.Path = t.TempDir()
	log := must.Get(commitlog.New(options))
	t.Cleanup(func() { must.Do(log.Close()) })
	return log
}

// commit appends one batch. With MaxSegmentBytes at 1, each batch has a segment of its own.
func commit(log commitlog.CommitLog, messages ...*commitlog.Message) {
	must.Get(log.Append(messages))
	log.SetHighWatermark(log.NewestOffset())
}

func fresh(key []byte) *commitlog.Message {
	return &commitlog.Message{Key: key, Value: []byte("v"), Timestamp: time.Now().UnixNano()}
}

func expectOffsets(t *testing.T, log commitlog.CommitLog, want ...int64) {
	t.Helper()
	reader := must.Get(log.NewReader(0, false))
	var got []int64
	for !slices.Contains(got, log.NewestOffset()) {
		_, offset, _, _, err := reader.ReadMessage(t.Context(), make([]byte, 28))
		must.Do(err)
		got = append(got, offset)
	}
	if !slices.Equal(got, want) {
		t.Fatalf("the log holds offsets %v, not %v", got, want)
	}
}

func TestKeylessMessageDisplacesTheEmptyKey(t *testing.T) {
	log := open(t, commitlog.Options{Compact: true, MaxSegmentBytes: 1})
	commit(log, fresh([]byte{}))
	commit(log, fresh([]byte("other")))
	must.Do(log.Clean())
	expectOffsets(t, log, 0, 1)

	commit(log, fresh(nil))
	must.Do(log.Clean())
	expectOffsets(t, log, 1, 2)
}

func TestSegmentAgesFromItsLastMessage(t *testing.T) {
	log := open(t, commitlog.Options{MaxLogAge: time.Hour, MaxSegmentBytes: 1})
	backdated := &commitlog.Message{Timestamp: time.Now().Add(-2 * time.Hour).UnixNano()}
	commit(log, fresh([]byte("a")), backdated)
	commit(log, fresh([]byte("b")))
	must.Do(log.Clean())
	expectOffsets(t, log, 2)
}

func TestNullHeaderValuePanics(t *testing.T) {
	log := open(t, commitlog.Options{})
	commit(log, &commitlog.Message{Headers: map[string][]byte{"h": nil}})
	reader := must.Get(log.NewReader(0, false))
	message, _, _, _, err := reader.ReadMessage(t.Context(), make([]byte, 28))
	must.Do(err)
	defer func() {
		if recover() == nil {
			t.Fatal("Headers did not panic")
		}
	}()
	message.Headers()
}

func TestTimestampZeroMovesTheStart(t *testing.T) {
	log := open(t, commitlog.Options{})
	commit(log, &commitlog.Message{Timestamp: 0})
	commit(log, fresh([]byte("b")))
	expectOffsets(t, log, 0, 1)
	if oldest := log.OldestOffset(); oldest != 1 {
		t.Fatalf("the oldest offset is %d", oldest)
	}
}
