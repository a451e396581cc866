package retcon.kafka;

import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.OffsetOutOfRangeException;
import org.apache.kafka.common.record.internal.ControlRecordType;
import org.apache.kafka.common.record.internal.EndTransactionMarker;
import org.apache.kafka.common.record.internal.FileRecords.TimestampAndOffset;
import org.apache.kafka.common.record.internal.MemoryRecords;
import org.apache.kafka.common.record.internal.RecordBatch;
import org.apache.kafka.common.record.internal.SimpleRecord;
import org.apache.kafka.common.utils.Utils;
import org.apache.kafka.server.common.RequestLocal;
import org.apache.kafka.server.log.remote.storage.RemoteLogSegmentMetadata;
import org.apache.kafka.server.storage.log.FetchIsolation;
import org.apache.kafka.storage.internals.log.AppendOrigin;
import org.apache.kafka.storage.internals.log.Cleaner;
import org.apache.kafka.storage.internals.log.FetchDataInfo;
import org.apache.kafka.storage.internals.log.LogCleanerManager;
import org.apache.kafka.storage.internals.log.LogDirFailureChannel;
import org.apache.kafka.storage.internals.log.LogOffsetsListener;
import org.apache.kafka.storage.internals.log.LogSegment;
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
import java.security.GeneralSecurityException;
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
    private static final short TRANSACTION_VERSION = 1; // markers do not bump the epoch

    // A broker's defaults.
    private static final int PRODUCER_EXPIRY_MS = 86_400_000;
    private static final int PRODUCER_CHECK_MS = 600_000;
    private static final int MAX_TRANSACTION_MS = 900_000;
    private static final int CLEANER_BUFFER_BYTES = 262_144;
    private static final int MAX_MESSAGE_BYTES = 1_048_588;

    private static final int MAP_SLOT_BYTES = 24;
    private static final long MAX_UNCOUNTED_OFFSETS = 1 << 22;
    private static final BrokerTopicStats STATS = new BrokerTopicStats(true);
    private static final Throttler UNTHROTTLED =
            new Throttler(Double.MAX_VALUE, Long.MAX_VALUE, "cleaner", "bytes", new MockClock(0));

    private final LogFolder folder;
    private final Object cleanerThread = new Object();
    private final MockClock clock;
    private final LogDirFailureChannel failures = new LogDirFailureChannel(1);
    private Coordinator coordinator = new Coordinator();
    private Settings settings;
    private UnifiedLog log;
    private LogCleanerManager manager;
    private RemoteTier remote; // null until the log is first tiered

    /** Opens an empty log in a new folder. */
    public KafkaLog(Map<String, String> config, long now) throws IOException {
        this(Settings.of(config), now, LogFolder.create(), false);
    }

    /** After a kill, every segment counts as unflushed, as if no checkpoint had been written. */
    KafkaLog(Settings settings, long now, LogFolder folder, boolean killed) throws IOException {
        if (killed && settings.config().remoteStorageEnable()) {
            throw new Refused("unsupported", "the remote tier is in memory, not in the folder");
        }
        this.settings = settings;
        this.folder = folder;
        clock = new MockClock(now);
        load(folder.savedStart(PARTITION), 0, !killed);
        if (killed) {
            coordinator = new Coordinator(folder.savedCoordinator(), log.activeProducers());
        } else {
            touchActiveSegment();
        }
    }

    /** Stores one batch, in the named transaction unless that is null. Returns its first offset. */
    public long append(String transaction, SimpleRecord... records) throws IOException {
        var sender = coordinator.unnamed(transaction);
        return append(transaction, sender, Batches.of("none", sender, transaction != null, records));
    }

    long append(String transaction, Coordinator.Sender sender, MemoryRecords batch)
            throws IOException {
        int records = batch.batches().iterator().next().countOrNull();
        if (transaction != null && !coordinator.isOpen(transaction)) {
            folder.save(coordinator.stateWith(transaction, sender));
        }
        long first = write(batch, AppendOrigin.CLIENT);
        coordinator.acknowledged(transaction, sender, records);
        return first;
    }

    public void endTransaction(String transaction, boolean commit) throws IOException {
        writeMarker(transaction, coordinator.ownerOf(transaction).epoch(), commit);
    }

    /** The abort marker has the new epoch, which is how the partition learns of it. */
    void initProducer(String name, short epoch) throws IOException {
        String open = coordinator.transactionOf(name);
        if (open != null) {
            writeMarker(open, epoch, false);
        }
        coordinator.started(name, epoch);
        folder.save(coordinator.state());
    }

    void skip(long count) throws IOException {
        log.appendAsFollower(
                Batches.empty(log.logEndOffset(), count, LEADER_EPOCH, clock.now), LEADER_EPOCH);
        log.updateHighWatermark(log.logEndOffset());
        touchActiveSegment();
        clock.runPending();
    }

    /** As a broker does: the partition's folder goes, and so does its cleaner's checkpoint. */
    void recreate(Map<String, String> config) throws IOException {
        settings = Settings.of(config);
        clock.runSyncs();
        manager.updateCheckpoints(folder.file(), Optional.empty(), Optional.of(PARTITION));
        manager.removeMetrics();
        log.closeQuietly();
        closeRemote();
        Utils.delete(log.dir());
        folder.forgetPartition();
        coordinator = new Coordinator();
        load(0, 0, true);
        touchActiveSegment();
    }

    void unset(List<String> names) throws IOException {
        change(settings.without(names));
    }

    private void change(Settings next) throws IOException {
        boolean wasTiered = log.remoteLogEnabled();
        settings = next;
        log.updateConfig(settings.config());
        if (!wasTiered) {
            leadRemote();
        } else if (!log.remoteLogEnabled()) {
            remote.delete();
        }
        clock.runPending();
    }

    private void leadRemote() throws IOException {
        if (!log.remoteLogEnabled()) {
            return;
        }
        if (remote == null) {
            remote = new RemoteTier(log, clock, STATS);
        }
        remote.lead(log, LEADER_EPOCH);
    }

    private void closeRemote() {
        if (remote != null) {
            remote.close();
            remote = null;
        }
    }

    void copy() {
        if (log.remoteLogEnabled()) {
            remote.copy();
            clock.runPending();
        }
    }

    List<RemoteLogSegmentMetadata> onlyRemote() {
        return log.remoteLogEnabled() ? remote.onlyRemote() : List.of();
    }

    /** As a broker does, it turns to the remote tier for what the local one has not got. */
    FetchDataInfo fetch(long offset, int bytes, FetchIsolation isolation) throws IOException {
        try {
            return log.read(offset, bytes, isolation, true);
        } catch (OffsetOutOfRangeException refusal) {
            if (log.remoteLogEnabled()
                    && log.logStartOffset() <= offset
                    && offset < log.localLogStartOffset()) {
                return remote.fetch(offset, bytes, isolation);
            }
            throw refusal;
        }
    }

    Optional<TimestampAndOffset> lookup(long timestamp) throws IOException {
        return log.remoteLogEnabled()
                ? remote.lookup(timestamp)
                : log.fetchOffsetByTimestamp(timestamp, Optional.empty()).timestampAndOffsetOpt();
    }

    public void setTime(long now) {
        clock.now = now;
        clock.runSyncs();
    }

    public void flush() {
        clock.runSyncs();
        log.flush(true);
    }

    /** After an I/O error, a broker serves nothing from the folder until it is restarted. */
    boolean isOffline() {
        return failures.hasOfflineLogDir(folder.file().getAbsolutePath());
    }

    void takeOffline(IOException cause) {
        failures.maybeAddOfflineLogDir(folder.file().getAbsolutePath(), "I/O error", cause);
    }

    public void roll() throws IOException {
        if (log.activeSegment().size() > 0) {
            log.roll();
            touchActiveSegment();
            clock.runPending();
        }
    }

    public void retain() throws IOException {
        synchronized (cleanerThread) {
            deleteOldSegments();
        }
    }

    /** One look by the cleaner, and a pass if it finds one due. */
    public void clean(boolean force) throws IOException, GeneralSecurityException {
        synchronized (cleanerThread) {
            lookAndClean(force);
        }
    }

    private void deleteOldSegments() throws IOException {
        // A compacted log's retention is the work of the cleaner's thread.
        if (log.config().compact && !manager.uncleanablePartitions(log.parentDir()).isEmpty()) {
            return;
        }
        long activeBase = log.activeSegment().baseOffset();
        log.deleteOldSegments();
        if (log.activeSegment().baseOffset() != activeBase) {
            touchActiveSegment();
        }
        if (log.remoteLogEnabled()) {
            remote.expire();
        }
        clock.runPending();
    }

    private void lookAndClean(boolean force) throws IOException, GeneralSecurityException {
        log.removeExpiredProducers(clock.now);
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
            manager.doneCleaning(PARTITION, folder.file(), checkpoint);
            clock.runPending();
        }
    }

    public void configure(Map<String, String> changes) throws IOException {
        change(settings.with(changes));
    }

    /** The checks here are the broker's, which makes them before it calls the log. */
    public void deleteRecords(long before) throws IOException {
        if (log.config().compact && !log.config().delete) {
            throw new Refused("policy-violation", "a compact-only log refuses delete-records");
        }
        if (before < -1) {
            throw new Refused("out-of-range", before + " is not an offset");
        }
        log.maybeIncrementLogStartOffset(
                before == -1 ? log.highWatermark() : before,
                LogStartOffsetIncrementReason.ClientRecordDeletion);
        synchronized (folder) {
            folder.saveStart(PARTITION, log.logStartOffset());
        }
        clock.runPending();
    }

    /** A broker that cannot shut down or start serves nothing. */
    public void restart(boolean crash) throws IOException {
        try {
            reload(crash);
        } catch (RuntimeException failure) {
            throw new IOException(failure);
        }
    }

    private void reload(boolean crash) throws IOException {
        clock.runSyncs();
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
        closeRemote();
        folder.close();
    }

    Coordinator coordinator() {
        return coordinator;
    }

    /** A broker keeps them for file.delete.delay.ms, for the sake of reads on other threads. */
    public void keepReplacedFiles(boolean keep) {
        clock.keepsDelays = keep;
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
                        new File(folder.file(), UnifiedLog.logDirName(PARTITION)),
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
                        Optional.empty(),
                        new ConcurrentHashMap<>(),
                        true,
                        LogOffsetsListener.NO_OP_OFFSETS_LISTENER);
        manager =
                new LogCleanerManager(
                        List.of(folder.file()),
                        new ConcurrentHashMap<>(Map.of(PARTITION, log)),
                        failures);
        log.updateHighWatermark(log.logEndOffset());
        leadRemote();
        clock.runPending();
    }

    private void writeMarker(String transaction, short epoch, boolean commit) throws IOException {
        var type = commit ? ControlRecordType.COMMIT : ControlRecordType.ABORT;
        var marker = new EndTransactionMarker(type, COORDINATOR_EPOCH);
        long producer = coordinator.ownerOf(transaction).id();
        write(
                MemoryRecords.withEndTransactionMarker(clock.now, producer, epoch, marker),
                AppendOrigin.COORDINATOR);
        coordinator.ended(transaction);
    }

    private long write(MemoryRecords batch, AppendOrigin origin) throws IOException {
        log.removeExpiredProducers(clock.now); // a broker looks every ten minutes
        long end = log.logEndOffset();
        LogSegment active = log.activeSegment();
        var info =
                log.appendAsLeader(
                        batch,
                        LEADER_EPOCH,
                        origin,
                        RequestLocal.noCaching(),
                        VerificationGuard.SENTINEL,
                        TRANSACTION_VERSION);
        synchronized (this) { // Or the earlier of two appends might move it back.
            log.updateHighWatermark(log.logEndOffset());
        }
        if (log.logEndOffset() != end || log.activeSegment() != active) { // not so for a duplicate
            touchActiveSegment();
        }
        clock.runPending();
        return info.firstOffset();
    }

    /** A segment without timestamps ages by its file's time, which must not be the wall clock's. */
    private void touchActiveSegment() {
        log.activeSegment().log().file().setLastModified(clock.now);
    }

    private Optional<LogToClean> look(boolean force) {
        if (force) {
            manager.updateCheckpoints(folder.file(), Optional.empty(), Optional.of(PARTITION));
            log.updateConfig(settings.forced());
        }
        try {
            return manager.grabFilthiestCompactedLog(clock, new PreCleanStats());
        } finally {
            log.updateConfig(settings.config());
        }
    }

    /** At least as many as there are records from this offset on. */
    private long recordsFrom(long offset) {
        if (log.logEndOffset() - offset <= MAX_UNCOUNTED_OFFSETS) {
            return log.logEndOffset() - offset;
        }
        long records = 0;
        for (LogSegment segment : log.logSegments()) {
            for (RecordBatch batch : segment.log().batches()) {
                records += batch.countOrNull();
            }
        }
        return records;
    }

    /** A map with room for more keys than there are dirty records is as good as an endless one. */
    private Cleaner cleaner(long firstDirty) throws GeneralSecurityException {
        long keys = Math.min(settings.mapKeys(), recordsFrom(firstDirty) + 1);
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
