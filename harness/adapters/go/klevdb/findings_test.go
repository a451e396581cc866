// Each test shows a finding of reports/klevdb with klevdb alone, and fails once it is mended.
package main_test

import (
	"slices"
	"testing"
	"time"

	"github.com/klev-dev/klevdb"

	"retcon/adapters/must"
)

var (
	noPause   = klevdb.DeleteMultiWithWait(0)
	yesterday = time.Now().Add(-24 * time.Hour)
)

func open(t *testing.T, options klevdb.Options, messages ...klevdb.Message) klevdb.Log {
	log := must.Get(klevdb.Open(t.TempDir(), options))
	t.Cleanup(func() { must.Do(log.Close()) })
	must.Get(log.Publish(messages))
	return log
}

func message(key, value string, at time.Time) klevdb.Message {
	return klevdb.Message{Key: []byte(key), Value: []byte(value), Time: at}
}

func expectOffsets(t *testing.T, log klevdb.Log, want ...int64) {
	t.Helper()
	var got []int64
	for from := klevdb.OffsetOldest; from < must.Get(log.NextOffset()); {
		next, messages, err := log.Consume(from, 10)
		must.Do(err)
		for _, m := range messages {
			got = append(got, m.Offset)
		}
		from = next
	}
	if !slices.Equal(got, want) {
		t.Fatalf("the log holds offsets %v, not %v", got, want)
	}
}

func TestEmptyValueIsPurged(t *testing.T) {
	log := open(t, klevdb.Options{}, message("a", "", yesterday), message("b", "1", yesterday))
	if value := must.Get(log.Get(0)).Value; value != nil {
		t.Fatalf("the value is read as %#v", value)
	}
	must.Do(klevdb.Compact(t.Context(), log, time.Hour, noPause))
	expectOffsets(t, log, 1)
}

func TestKeylessMessageDisplacesTheEmptyKey(t *testing.T) {
	keyless := klevdb.Message{Value: []byte("other"), Time: yesterday}
	log := open(t, klevdb.Options{}, message("", "kept", yesterday), keyless)
	must.Do(klevdb.Compact(t.Context(), log, time.Hour, noPause))
	expectOffsets(t, log, 1)
}

func TestSizeTrimTakesTooMuch(t *testing.T) {
	twoSegments := func() klevdb.Log {
		log := open(t, klevdb.Options{Rollover: 8}, message("a", "1", yesterday))
		must.Get(log.Publish([]klevdb.Message{
			message("b", "1", yesterday), message("c", "1", yesterday),
		}))
		return log
	}
	const limit = 130

	log := twoSegments()
	_, _, err := klevdb.TrimByOffsetMulti(t.Context(), log, 1, noPause)
	must.Do(err)
	if size := must.Get(log.Stat()).Size; size >= limit {
		t.Fatalf("b and c do not fit: they take %d bytes", size)
	}

	log = twoSegments()
	_, _, err = klevdb.TrimBySizeMulti(t.Context(), log, limit, noPause)
	must.Do(err)
	expectOffsets(t, log, 2)
}

func TestLaterTimeHidesOlderDeletes(t *testing.T) {
	tombstone := func(key string) klevdb.Message {
		return klevdb.Message{Key: []byte(key), Time: yesterday}
	}
	future := message("b", "1", time.Now().Add(time.Hour))
	log := open(t, klevdb.Options{}, tombstone("a"), future, tombstone("c"))
	must.Do(klevdb.Compact(t.Context(), log, time.Hour, noPause))
	expectOffsets(t, log, 1, 2)
}
