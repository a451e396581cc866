package retcon.kafka;

import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.compress.Compression;
import org.apache.kafka.common.record.internal.ControlRecordType;
import org.apache.kafka.common.record.internal.EndTransactionMarker;
import org.apache.kafka.common.record.internal.MemoryRecords;
import org.apache.kafka.common.record.internal.SimpleRecord;
import org.apache.kafka.common.utils.Utils;
import org.apache.kafka.server.common.RequestLocal;
import org.apache.kafka.storage.internals.log.AppendOrigin;
import org.apache.kafka.storage.internals.log.Cleaner;
import org.apache.kafka.storage.internals.log.LogCleanerManager;
import org.apache.kafka.storage.internals.log.LogDirFailureChannel;
import org.apache.kafka.storage.internals.log.LogStartOffsetIncrementReason;
import org.apache.kafka.storage.internals.log.LogToClean;
import org.apache.kafka.storage.internals.log.PreCleanStats;
import org.apache.kafka.storage.internals.log.ProducerStateManagerConfig;
import org.apache.kafka.storage.internals.log.SkimpyOffsetMap;
import org.apache.kafka.storage.internals.log.UnifiedLog;
import org.apache.kafka.storage.internals.log.VerificationGuard;
import org.apache.kafka.storage.internals.utils.Throttler;
import org.apache.kafka.storage.log.metrics.BrokerTopicStats;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.security.GeneralSecurityException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * One partition of Kafka's own storage layer, on a mock clock. This class stands in for the broker
 * around it: it is the only replica, the transaction coordinator and the cleaner's thread.
 */
public final class KafkaLog implements AutoCloseable {
    private static final TopicPartition PARTITION = new TopicPartition("retcon", 0);
    private static final int LEADER_EPOCH = 0;
    private static final int COORDINATOR_EPOCH = 0;
    private static final short PRODUCER_EPOCH = 0;
    private static final short TRANSACTION_VERSION = 1; // markers do not bump the epoch

    // A broker's defaults.
    private static final int PRODUCER_EXPIRY_MS = 86_400_000;
    private static final int PRODUCER_CHECK_MS = 600_000;
    private static final int MAX_TRANSACTION_MS = 900_000;
    private static final int CLEANER_BUFFER_BYTES = 262_144;
    private static final int MAX_MESSAGE_BYTES = 1_048_588;

    private static final int MAP_SLOT_BYTES = 24;
    private static final BrokerTopicStats STATS = new BrokerTopicStats();
    private static final Throttler UNTHROTTLED =
            new Throttler(Double.MAX_VALUE, Long.MAX_VALUE, "cleaner", "bytes", new MockClock(0));

    private record Producer(long id, int nextSequence) {}

    private final File folder;
    private final MockClock clock;
    private final LogDirFailureChannel failures = new LogDirFailureChannel(1);
    private final Map<String, Producer> openTransactions = new HashMap<>();
    private long producersSeen;
    private Settings settings;
    private UnifiedLog log;
    private LogCleanerManager manager;

    /** Opens an empty log in a new folder, in memory where the system has such a place. */
    public KafkaLog(Map<String, String> config, long now) throws IOException {
        settings = Settings.of(config);
        clock = new MockClock(now);
        Path memory = Path.of("/dev/shm");
        Path parent =
                Files.isWritable(memory) ? memory : Path.of(System.getProperty("java.io.tmpdir"));
        folder = Files.createTempDirectory(parent, "retcon-kafka-").toFile();
        load(0, 0, true);
        touchActiveSegment();
    }

    /** Stores one batch, in the named transaction unless that is null. Returns its first offset. */
    public long append(String transaction, SimpleRecord... records) throws IOException {
        if (records.length == 0) {
            throw new Refused("invalid-record", "a batch needs at least one record");
        }
        if (transaction == null) {
            return write(MemoryRecords.withRecords(Compression.NONE, records), AppendOrigin.CLIENT);
        }
        var producer = openTransactions.getOrDefault(transaction, new Producer(producersSeen, 0));
        var batch =
                MemoryRecords.withTransactionalRecords(
                        Compression.NONE,
                        producer.id,
                        PRODUCER_EPOCH,
                        producer.nextSequence,
                        records);
        long first = write(batch, AppendOrigin.CLIENT);
        producersSeen = Math.max(producersSeen, producer.id + 1);
        openTransactions.put(
                transaction, new Producer(producer.id, producer.nextSequence + records.length));
        return first;
    }

    public void endTransaction(String transaction, boolean commit) throws IOException {
        Producer producer = openTransactions.get(transaction);
        if (producer == null) {
            throw new Refused("internal", "no transaction " + transaction + " is open");
        }
        var type = commit ? ControlRecordType.COMMIT : ControlRecordType.ABORT;
        var marker = new EndTransactionMarker(type, COORDINATOR_EPOCH);
        write(
                MemoryRecords.withEndTransactionMarker(
                        clock.now, producer.id, PRODUCER_EPOCH, marker),
                AppendOrigin.COORDINATOR);
        openTransactions.remove(transaction);
    }

    public void setTime(long now) {
        clock.now = now;
        log.removeExpiredProducers(now);
    }

    public void roll() throws IOException {
        if (log.activeSegment().size() > 0) {
            log.roll();
            touchActiveSegment();
            clock.runPending();
        }
    }

    public void retain() throws IOException {
        // A compacted log's retention is the work of the cleaner's thread.
        if (log.config().compact && !manager.uncleanablePartitions(log.parentDir()).isEmpty()) {
            return;
        }
        long activeBase = log.activeSegment().baseOffset();
        log.deleteOldSegments();
        if (log.activeSegment().baseOffset() != activeBase) {
            touchActiveSegment();
        }
        clock.runPending();
    }

    /** One look by the cleaner, and a pass if it finds one due. */
    public void clean(boolean force) throws IOException, GeneralSecurityException {
        Optional<LogToClean> due = look(force);
        if (due.isEmpty()) {
            return;
        }
        long checkpoint = due.get().firstDirtyOffset();
        try {
            checkpoint = cleaner(checkpoint).clean(due.get()).getKey();
        } catch (RuntimeException failure) {
            // As the cleaner's thread does: say so, and leave this log alone until a restart.
            failure.printStackTrace();
            manager.markPartitionUncleanable(log.parentDir(), PARTITION);
        } finally {
            manager.doneCleaning(PARTITION, folder, checkpoint);
            clock.runPending();
        }
    }

    public void configure(Map<String, String> changes) {
        settings = settings.with(changes);
        log.updateConfig(settings.config());
    }

    /** The checks here are the broker's, which makes them before it calls the log. */
    public void deleteRecords(long before) {
        if (log.config().compact && !log.config().delete) {
            throw new Refused("policy-violation", "a compact-only log refuses delete-records");
        }
        if (before < -1) {
            throw new Refused("out-of-range", before + " is not an offset");
        }
        log.maybeIncrementLogStartOffset(
                before == -1 ? log.highWatermark() : before,
                LogStartOffsetIncrementReason.ClientRecordDeletion);
        clock.runPending();
    }

    public void restart(boolean crash) throws IOException {
        if (crash) {
            log.closeQuietly();
        } else {
            log.flush(true);
            log.prepareActiveSegmentForClose();
            log.close();
        }
        manager.removeMetrics();
        load(log.logStartOffset(), log.recoveryPoint(), !crash);
    }

    /** Kafka's log itself, to read from. A restart replaces it. */
    public UnifiedLog log() {
        return log;
    }

    @Override
    public void close() throws IOException {
        log.closeQuietly();
        manager.removeMetrics();
        Utils.delete(folder);
    }

    long now() {
        return clock.now;
    }

    /** Null before the first pass. */
    Long checkpoint() {
        return manager.allCleanerCheckpoints().get(PARTITION);
    }

    private void load(long start, long recoveryPoint, boolean cleanShutdown) throws IOException {
        log =
                UnifiedLog.create(
                        new File(folder, UnifiedLog.logDirName(PARTITION)),
                        settings.config(),
                        start,
                        recoveryPoint,
                        clock,
                        STATS,
                        clock,
                        MAX_TRANSACTION_MS,
                        new ProducerStateManagerConfig(PRODUCER_EXPIRY_MS, false),
                        PRODUCER_CHECK_MS,
                        failures,
                        cleanShutdown,
                        Optional.empty());
        manager =
                new LogCleanerManager(
                        List.of(folder), new ConcurrentHashMap<>(Map.of(PARTITION, log)), failures);
        log.updateHighWatermark(log.logEndOffset());
        clock.runPending();
    }

    private long write(MemoryRecords batch, AppendOrigin origin) throws IOException {
        var info =
                log.appendAsLeader(
                        batch,
                        LEADER_EPOCH,
                        origin,
                        RequestLocal.noCaching(),
                        VerificationGuard.SENTINEL,
                        TRANSACTION_VERSION);
        log.updateHighWatermark(log.logEndOffset());
        touchActiveSegment();
        clock.runPending();
        return info.firstOffset();
    }

    /** A segment without timestamps ages by its file's time, which must not be the wall clock's. */
    private void touchActiveSegment() throws IOException {
        Path file = log.activeSegment().log().file().toPath();
        Files.setLastModifiedTime(file, FileTime.fromMillis(clock.now));
    }

    private Optional<LogToClean> look(boolean force) {
        if (force) {
            manager.updateCheckpoints(folder, Optional.empty(), Optional.of(PARTITION));
            log.updateConfig(settings.forced());
        }
        try {
            return manager.grabFilthiestCompactedLog(clock, new PreCleanStats());
        } finally {
            log.updateConfig(settings.config());
        }
    }

    /** A map with room for more keys than there are dirty offsets is as good as an endless one. */
    private Cleaner cleaner(long firstDirty) throws GeneralSecurityException {
        long keys = Math.min(settings.mapKeys(), log.logEndOffset() - firstDirty + 1);
        var map = new SkimpyOffsetMap(Math.toIntExact(2 * keys * MAP_SLOT_BYTES));
        return new Cleaner(
                0,
                map,
                CLEANER_BUFFER_BYTES,
                MAX_MESSAGE_BYTES,
                0.5,
                UNTHROTTLED,
                clock,
                any -> {});
    }
}
