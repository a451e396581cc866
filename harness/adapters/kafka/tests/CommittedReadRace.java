import org.apache.kafka.common.record.internal.RecordBatch;
import org.apache.kafka.common.record.internal.SimpleRecord;
import org.apache.kafka.server.storage.log.FetchIsolation;
import org.apache.kafka.storage.internals.log.FetchDataInfo;
import org.apache.kafka.storage.internals.log.UnifiedLog;

import retcon.kafka.KafkaLog;

import java.io.IOException;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Shows the case overlaps/committed-read-overtaken-by-a-pass with two plain threads: one fetches
 * from Kafka's log, and the other runs Kafka's cleaner. No call is held. Status 0 means it showed.
 */
public final class CommittedReadRace {
    private static final int ROUNDS = 2000;

    public static void main(String[] args) throws Exception {
        for (int round = 1; round <= ROUNDS; round++) {
            if (shows()) {
                System.out.println("an aborted batch came without its abort in round " + round);
                System.exit(0);
            }
        }
        System.exit(1);
    }

    private static boolean shows() throws Exception {
        try (var partition = new KafkaLog(Map.of("cleanup.policy", "compact"), 0)) {
            partition.append("t", new SimpleRecord(0, "a".getBytes(), "bad".getBytes()));
            partition.roll();
            partition.endTransaction("t", false);
            partition.roll();
            partition.keepReplacedFiles(true);
            var cleaned = new AtomicBoolean();
            var consumer = CompletableFuture.supplyAsync(() -> fetchUntil(cleaned, partition.log()));
            partition.clean(false);
            cleaned.set(true);
            return consumer.get();
        }
    }

    /** Whether a fetch held the aborted batch, and told the client of no abort. */
    private static boolean fetchUntil(AtomicBoolean cleaned, UnifiedLog log) {
        try {
            while (!cleaned.get()) {
                FetchDataInfo fetch = log.read(0, 1 << 20, FetchIsolation.TXN_COMMITTED, true);
                for (RecordBatch batch : fetch.records.batches()) {
                    boolean isData = !batch.isControlBatch() && batch.countOrNull() > 0;
                    if (isData && fetch.abortedTransactions.orElseThrow().isEmpty()) {
                        return true;
                    }
                }
            }
            return false;
        } catch (IOException failure) {
            throw new IllegalStateException(failure);
        }
    }
}
