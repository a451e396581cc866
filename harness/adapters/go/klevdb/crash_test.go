// Each test leaves klevdb's files as a crash or a full disk would, and shows a finding of
// reports/klevdb with klevdb alone. It fails once that is mended.
package main_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/klev-dev/klevdb"

	logfile "github.com/klev-dev/klevdb/pkg/message"
	"retcon/adapters/must"
)

const (
	fileHeader  = 8
	messageSize = 38 // with a key and a value of one byte each
)

// killed publishes a batch of three, and cuts the segment's file off after so many bytes.
func killed(t *testing.T, size int64) (folder, segment string) {
	folder = t.TempDir()
	log := must.Get(klevdb.Open(folder, klevdb.Options{}))
	must.Get(log.Publish([]klevdb.Message{
		message("a", "1", yesterday), message("b", "1", yesterday), message("c", "1", yesterday),
	}))
	must.Do(log.Close())
	segment = must.Get(filepath.Glob(folder + "/*.log"))[0]
	must.Do(os.Truncate(segment, size))
	return folder, segment
}

func recovered(folder string) (klevdb.Log, error) {
	return klevdb.Open(folder, klevdb.Options{Recover: true})
}

func TestTornMessageHeaderSwallowsLaterMessages(t *testing.T) {
	folder, _ := killed(t, fileHeader+messageSize+10)
	log := must.Get(recovered(folder))
	if next := must.Get(log.Publish([]klevdb.Message{message("d", "1", yesterday)})); next != 2 {
		t.Fatalf("the next offset is %d", next)
	}
	must.Do(log.Close())

	log = must.Get(recovered(folder))
	expectOffsets(t, log, 0)
	must.Do(log.Close())
}

func TestTornFileHeaderKeepsTheLogShut(t *testing.T) {
	folder, _ := killed(t, 1)
	if _, err := recovered(folder); !errors.Is(err, logfile.ErrCorrupted) {
		t.Fatalf("Open gave %v", err)
	}

	folder, segment := killed(t, fileHeader+messageSize)
	must.Do(os.WriteFile(segment+".recover", must.Get(os.ReadFile(segment))[:1], 0o600))
	if _, err := recovered(folder); err == nil {
		t.Fatal("the log opened beside a torn copy")
	}
}

func TestKilledRecoveryDoublesMessages(t *testing.T) {
	folder, segment := killed(t, fileHeader+2*messageSize-1)
	copied := must.Get(os.ReadFile(segment))[:fileHeader+messageSize]
	must.Do(os.WriteFile(segment+".recover", copied, 0o600))
	must.Do(must.Get(recovered(folder)).Close())

	log := must.Get(recovered(folder))
	expectOffsets(t, log, 0, 0)
	must.Do(log.Close())
}

func TestZerosInPlaceOfAHeaderKeepTheLogShut(t *testing.T) {
	folder, _ := killed(t, fileHeader+3*messageSize)
	unsynced := filepath.Join(folder, "00000000000000000003.log")
	must.Do(os.WriteFile(unsynced, make([]byte, fileHeader), 0o600))
	if _, err := recovered(folder); !errors.Is(err, logfile.ErrCorrupted) {
		t.Fatalf("Open gave %v", err)
	}
}

func TestShortWriteSwallowsLaterMessages(t *testing.T) {
	folder := t.TempDir()
	log := must.Get(recovered(folder))
	must.Get(log.Publish([]klevdb.Message{message("a", "1", yesterday)}))
	must.FailWithin(fileHeader+messageSize+30, func() error {
		_, err := log.Publish([]klevdb.Message{message("b", "1", yesterday)})
		return err
	})
	must.Get(log.Publish([]klevdb.Message{message("c", "1", yesterday)}))
	if synced := must.Get(log.Sync()); synced != 2 {
		t.Fatalf("the log is synced up to %d", synced)
	}
	must.Do(log.Close())

	log = must.Get(recovered(folder))
	expectOffsets(t, log, 0)
	must.Do(log.Close())
}

func TestSyncedValueGivesWayToAnUnsyncedOne(t *testing.T) {
	folder := t.TempDir()
	log := must.Get(klevdb.Open(folder, klevdb.Options{Rollover: 2 * messageSize}))
	must.Get(log.Publish([]klevdb.Message{message("a", "1", yesterday), message("b", "1", yesterday)}))
	must.Get(log.Sync())
	must.Get(log.Publish([]klevdb.Message{message("a", "2", yesterday)}))
	_, _, err := klevdb.CompactUpdatesMulti(t.Context(), log, time.Now(), noPause)
	must.Do(errors.Join(err, log.Close()))
	// Only Close has synced this segment. Without it, a loss of power could have left it empty.
	must.Do(os.Truncate(filepath.Join(folder, "00000000000000000002.log"), fileHeader))

	log = must.Get(recovered(folder))
	expectOffsets(t, log, 1)
	must.Do(log.Close())
}

func TestFailedIndexWriteGivesAnOffsetTwice(t *testing.T) {
	folder := t.TempDir()
	log := must.Get(recovered(folder))
	must.WhileFailing(filepath.Join(folder, "00000000000000000000.index"), func() {
		if _, err := log.Publish([]klevdb.Message{message("a", "1", yesterday)}); err == nil {
			t.Fatal("Publish succeeded")
		}
	})
	must.Get(log.Publish([]klevdb.Message{message("b", "1", yesterday)}))
	must.Do(log.Close())

	log = must.Get(recovered(folder))
	expectOffsets(t, log, 0, 0)
	must.Do(log.Close())
}

func TestInterruptedTrimLosesLaterMessages(t *testing.T) {
	folder, segment := killed(t, fileHeader+3*messageSize)
	trim := func(log klevdb.Log) klevdb.Log {
		_, _, err := klevdb.TrimByOffsetMulti(t.Context(), log, 2, noPause)
		must.Do(err)
		return log
	}
	old := must.Get(os.ReadFile(segment))
	must.Do(trim(must.Get(recovered(folder))).Close())
	must.Do(os.WriteFile(segment, old, 0o600)) // The kill came before this was removed.

	log := trim(must.Get(recovered(folder)))
	must.Get(log.Publish([]klevdb.Message{message("d", "1", yesterday)}))
	must.Do(log.Close())

	log = must.Get(recovered(folder))
	expectOffsets(t, log, 2)
	must.Do(log.Close())
}

func TestPartOfABatchStays(t *testing.T) {
	folder, _ := killed(t, fileHeader+2*messageSize)
	log := must.Get(recovered(folder))
	expectOffsets(t, log, 0, 1)
	must.Do(log.Close())
}
