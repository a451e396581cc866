import org.apache.kafka.common.errors.CorruptRecordException;
import org.apache.kafka.common.record.internal.SimpleRecord;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.common.utils.Utils;
import org.apache.kafka.server.util.KafkaScheduler;
import org.apache.kafka.storage.internals.log.LogDirFailureChannel;
import org.apache.kafka.storage.internals.log.LogOffsetsListener;
import org.apache.kafka.storage.internals.log.ProducerStateManagerConfig;
import org.apache.kafka.storage.internals.log.UnifiedLog;
import org.apache.kafka.storage.log.metrics.BrokerTopicStats;

import retcon.kafka.KafkaLog;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Shows Kafka's bugs after a loss of power, with no call held and no model of the disk. Each part
 * checks by Kafka's own recovery point that a segment is unsynced, takes its bytes away, and loads
 * the folder as a broker does after an unclean stop. Status 0 means that all of them showed.
 */
public final class PowerLosses {
    private static final Map<String, String> UNMERGED =
            Map.of("cleanup.policy", "compact", "segment.bytes", "1024");

    public static void main(String[] args) throws Exception {
        boolean shown = valueGivesWayToALostOne() & valueGivesWayToALostCommit() & zerosStopALoad();
        System.exit(shown ? 0 : 1);
    }

    private static boolean valueGivesWayToALostOne() throws Exception {
        try (var partition = new KafkaLog(UNMERGED, 0)) {
            partition.append(null, record("a", 1), record("x", 600));
            partition.roll();
            partition.flush();
            partition.append(null, record("a", 1), record("y", 600));
            partition.roll();
            partition.clean(false);
            // Power fails after the first segment's swap, and before the second is rewritten.
            var left = offsetsAfterLosing(partition.log(), 2, 0);
            System.out.println("flushed a at offset 0; after the pass and the loss: " + left);
            return left.equals(List.of(1L));
        }
    }

    private static boolean valueGivesWayToALostCommit() throws Exception {
        try (var partition = new KafkaLog(UNMERGED, 0)) {
            partition.append(null, record("a", 1));
            partition.append("t", record("a", 1));
            partition.roll();
            partition.flush();
            partition.endTransaction("t", true);
            partition.clean(false);
            var left = offsetsAfterLosing(partition.log(), 2, 0);
            System.out.println("only the open transaction's offset 1 is left: " + left);
            return left.equals(List.of(1L));
        }
    }

    private static boolean zerosStopALoad() throws Exception {
        try (var partition = new KafkaLog(Map.of(), 0)) {
            partition.append(null, record("a", 1));
            partition.roll();
            // Power fails in the roll, before the new segment has an index and a snapshot.
            Files.delete(partition.log().dir().toPath().resolve("%020d.snapshot".formatted(1)));
            Files.deleteIfExists(partition.log().activeSegment().offsetIndexFile().toPath());
            offsetsAfterLosing(partition.log(), 0, 70);
            return false;
        } catch (CorruptRecordException refusal) {
            System.out.println("the log does not load: " + refusal.getMessage());
            return true;
        }
    }

    private static SimpleRecord record(String key, int size) {
        return new SimpleRecord(0, key.getBytes(), new byte[size]);
    }

    /** The segment at that base offset is left with so many zeros in place of its bytes. */
    private static List<Long> offsetsAfterLosing(UnifiedLog log, long base, int zeros)
            throws IOException, InterruptedException {
        if (log.recoveryPoint() > base) {
            throw new IllegalStateException("Kafka has synced the segment");
        }
        Path copy = Files.createTempDirectory("power").resolve(log.dir().getName());
        var scheduler = new KafkaScheduler(1);
        scheduler.startup();
        try {
            Files.createDirectory(copy);
            for (var file : log.dir().listFiles()) {
                Files.copy(file.toPath(), copy.resolve(file.getName()));
            }
            Files.write(copy.resolve("%020d.log".formatted(base)), new byte[zeros]);
            return offsets(load(copy, log, scheduler));
        } finally {
            scheduler.shutdown(); // It writes checkpoints into the folder.
            Utils.delete(copy.getParent().toFile());
        }
    }

    private static UnifiedLog load(Path folder, UnifiedLog before, KafkaScheduler scheduler)
            throws IOException {
        return UnifiedLog.create(
                folder.toFile(),
                before.config(),
                0,
                before.recoveryPoint(),
                scheduler,
                new BrokerTopicStats(),
                Time.SYSTEM,
                900_000,
                new ProducerStateManagerConfig(86_400_000, false),
                600_000,
                new LogDirFailureChannel(1),
                false,
                Optional.empty(),
                new ConcurrentHashMap<>(),
                false,
                LogOffsetsListener.NO_OP_OFFSETS_LISTENER);
    }

    private static List<Long> offsets(UnifiedLog log) {
        List<Long> offsets = new ArrayList<>();
        for (var segment : log.logSegments()) {
            segment.log().records().forEach(record -> offsets.add(record.offset()));
        }
        return offsets;
    }
}
