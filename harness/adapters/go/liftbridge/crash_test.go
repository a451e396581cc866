// Each test shows a crash, disk or race finding of reports/liftbridge with the commit log alone, and
// fails once it is mended.
package main_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/liftbridge-io/liftbridge/server/commitlog"

	"retcon/adapters/must"
)

// stopped writes a message for each key, and returns the first segment's path without its suffix.
func stopped(options commitlog.Options, keys ...string) string {
	log := must.Get(commitlog.New(options))
	for _, key := range keys {
		commit(log, fresh([]byte(key)))
	}
	must.Do(log.Close())
	return filepath.Join(options.Path, fmt.Sprintf("%020d", 0))
}

func readOne(log commitlog.CommitLog, offset int64, skipped int) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	reader, err := log.NewReader(offset, true)
	for i := 0; i <= skipped && err == nil; i++ {
		_, _, _, _, err = reader.ReadMessage(ctx, make([]byte, 28))
	}
	return err
}

func TestTornWriteStopsReaders(t *testing.T) {
	options := commitlog.Options{Path: t.TempDir()}
	segment := stopped(options, "a") + ".log"
	whole := must.Get(os.ReadFile(segment))
	must.Do(os.WriteFile(segment, append(whole, whole[0]), 0o600))

	log := must.Get(commitlog.New(options))
	defer log.Close()
	commit(log, fresh([]byte("b")))
	must.Do(readOne(log, 1, 0))
	if readOne(log, 0, 1) == nil {
		t.Fatal("a reader got from the first message to the second")
	}
}

func TestKilledPassDoublesMessages(t *testing.T) {
	options := commitlog.Options{Path: t.TempDir(), Compact: true, MaxSegmentBytes: 1}
	segment := stopped(options, "a", "b")
	for _, file := range []string{segment + ".log", segment + ".index"} {
		must.Do(os.WriteFile(file+".cleaned", must.Get(os.ReadFile(file)), 0o600))
	}

	log := must.Get(commitlog.New(options))
	defer log.Close()
	must.Do(log.Clean())
	expectOffsets(t, log, 0, 0, 1)
}

func TestKilledSwapKeepsTheOldIndex(t *testing.T) {
	options := commitlog.Options{Path: t.TempDir(), Compact: true, MaxSegmentBytes: 1}
	log := must.Get(commitlog.New(options))
	commit(log, fresh([]byte("a")), fresh([]byte("a")), fresh([]byte("b")))
	commit(log, fresh([]byte("c")))
	index := filepath.Join(options.Path, fmt.Sprintf("%020d.index", 0))
	old := must.Get(os.ReadFile(index))
	must.Do(log.Clean())
	must.Do(log.Close())
	must.Do(os.Rename(index, index+".cleaned"))
	must.Do(os.WriteFile(index, old, 0o600))

	log = must.Get(commitlog.New(options))
	defer log.Close()
	expectOffsets(t, log, 1, 2, 3)
	_, offset, _, _, err := must.Get(log.NewReader(1, true)).ReadMessage(t.Context(), make([]byte, 28))
	if must.Do(err); offset != 2 {
		t.Fatalf("a read from offset 1 begins at %d", offset)
	}
}

func TestShortWriteStopsReaders(t *testing.T) {
	log := open(t, commitlog.Options{})
	commit(log, fresh([]byte("a")))
	must.FailWithin(60, func() error {
		_, err := log.Append([]*commitlog.Message{fresh([]byte("b"))})
		return err
	})
	commit(log, fresh([]byte("c")))
	if readOne(log, 0, 1) == nil {
		t.Fatal("a reader got from the first message to the second")
	}
}

func TestIndexThatIsBehindGivesAnOffsetTwice(t *testing.T) {
	options := commitlog.Options{Path: t.TempDir()}
	index := stopped(options, "a") + ".index"
	synced := must.Get(os.ReadFile(index))
	stopped(options, "b")
	must.Do(os.WriteFile(index, synced, 0o600))

	log := must.Get(commitlog.New(options))
	defer log.Close()
	commit(log, fresh([]byte("c")), fresh([]byte("d")))
	expectOffsets(t, log, 0, 1, 1, 2)
}

func TestIndexThatIsAheadStopsReaders(t *testing.T) {
	options := commitlog.Options{Path: t.TempDir()}
	segment := stopped(options, "a") + ".log"
	synced := must.Get(os.ReadFile(segment))
	stopped(options, "b")
	must.Do(os.WriteFile(segment, synced, 0o600))

	log := must.Get(commitlog.New(options))
	defer log.Close()
	if log.NewestOffset() != 1 || readOne(log, 1, 0) == nil {
		t.Fatal("the log has noticed that the second message is missing")
	}
}

func TestValueGivesWayToAnUnsyncedOne(t *testing.T) {
	options := commitlog.Options{Path: t.TempDir(), Compact: true, MaxSegmentBytes: 1}
	log := must.Get(commitlog.New(options))
	commit(log, fresh([]byte("a")), fresh([]byte("b")))
	commit(log, fresh([]byte("a")))
	must.Do(errors.Join(log.Clean(), log.Close()))
	for _, unsynced := range []string{"%020d.log", "%020d.index"} {
		must.Do(os.Truncate(filepath.Join(options.Path, fmt.Sprintf(unsynced, 2)), 0))
	}

	log = must.Get(commitlog.New(options))
	defer log.Close()
	if log.OldestOffset() != 1 || log.NewestOffset() != 1 {
		t.Fatalf("the log holds offsets %d to %d", log.OldestOffset(), log.NewestOffset())
	}
}

func TestReadErrorMakesAPassDropASegment(t *testing.T) {
	options := commitlog.Options{Path: t.TempDir(), Compact: true, MaxSegmentBytes: 1}
	segment := stopped(options, "a", "b") + ".log"
	log := must.Get(commitlog.New(options))
	defer log.Close()
	must.WhileFailing(segment, func() { must.Do(log.Clean()) })
	expectOffsets(t, log, 1)
}

// failsDuringClean reads the oldest message again and again while Clean runs, in many logs.
func failsDuringClean(t *testing.T, options commitlog.Options) {
	options.MaxSegmentBytes = 1
	for range 200 {
		log := open(t, options)
		for _, key := range []string{"a", "b", "c", "d"} {
			commit(log, fresh([]byte(key)))
		}
		cleaned := make(chan error, 1)
		go func() { cleaned <- log.Clean() }()
		var err error
		for err == nil && len(cleaned) == 0 {
			err = readOne(log, log.OldestOffset(), 0)
		}
		must.Do(<-cleaned)
		if errors.Is(err, commitlog.ErrSegmentClosed) {
			return
		}
	}
	t.Fatal("no read failed")
}

func TestReadFailsDuringCompaction(t *testing.T) {
	failsDuringClean(t, commitlog.Options{Compact: true})
}

func TestReadFailsDuringRetention(t *testing.T) {
	failsDuringClean(t, commitlog.Options{MaxLogMessages: 1})
}
