package retcon.kafka;

import com.fasterxml.jackson.databind.ObjectMapper;

import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.KafkaStorageException;
import org.apache.kafka.common.utils.Utils;
import org.apache.kafka.storage.internals.checkpoint.OffsetCheckpointFile;
import org.apache.kafka.storage.internals.log.LogDirFailureChannel;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** A broker's log folder, with what the broker keeps beside a partition to bring it back. */
record LogFolder(File file, boolean temporary) {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final String STARTS = "log-start-offset-checkpoint";
    private static final String COORDINATOR = "coordinator";

    /** A new folder, in memory where the system has such a place. */
    static LogFolder create() throws IOException {
        Path memory = Path.of("/dev/shm");
        Path parent =
                Files.isWritable(memory) ? memory : Path.of(System.getProperty("java.io.tmpdir"));
        return new LogFolder(Files.createTempDirectory(parent, "retcon-kafka-").toFile(), true);
    }

    /** A broker does this on a timer, by default every minute. */
    void saveStart(TopicPartition partition, long start) throws IOException {
        try {
            starts().write(Map.of(partition, start));
        } catch (KafkaStorageException failure) {
            throw new IOException(failure);
        }
    }

    long savedStart(TopicPartition partition) throws IOException {
        return new File(file, STARTS).exists() ? starts().read().getOrDefault(partition, 0L) : 0;
    }

    /** A cluster has a topic for this. */
    synchronized void save(Coordinator.State state) throws IOException {
        Path copy = file.toPath().resolve(COORDINATOR + ".tmp");
        Files.write(copy, JSON.writeValueAsBytes(state));
        Utils.flushFileIfExists(copy);
        Utils.atomicMoveWithFallback(copy, copy.resolveSibling(COORDINATOR));
    }

    Coordinator.State savedCoordinator() throws IOException {
        File saved = new File(file, COORDINATOR);
        return saved.exists()
                ? JSON.readValue(saved, Coordinator.State.class)
                : new Coordinator().state();
    }

    void forgetPartition() throws IOException {
        Files.deleteIfExists(file.toPath().resolve(STARTS));
        Files.deleteIfExists(file.toPath().resolve(COORDINATOR));
    }

    void close() throws IOException {
        if (temporary) {
            Utils.delete(file);
        }
    }

    private OffsetCheckpointFile starts() throws IOException {
        return new OffsetCheckpointFile(new File(file, STARTS), new LogDirFailureChannel(1));
    }
}
