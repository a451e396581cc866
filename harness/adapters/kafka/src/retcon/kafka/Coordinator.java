package retcon.kafka;

import org.apache.kafka.common.message.DescribeProducersResponseData.ProducerState;
import org.apache.kafka.common.record.internal.RecordBatch;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gives producers their ids, and keeps track of open transactions, as a cluster would. */
final class Coordinator {
    /** The producer's fields of a batch's header. */
    record Sender(long id, short epoch, int sequence) {
        static final Sender NONE =
                new Sender(
                        RecordBatch.NO_PRODUCER_ID,
                        RecordBatch.NO_PRODUCER_EPOCH,
                        RecordBatch.NO_SEQUENCE);
    }

    private final Map<String, Sender> named = new HashMap<>();
    private final Map<String, Sender> transactions = new HashMap<>();
    private long nextId;

    /** A loss of power may take the marker of any of these, and leave it open again. */
    private final Map<String, Sender> ended = new HashMap<>();

    /** What outlives a kill. A transaction is noted before its first batch, and may have ended. */
    record State(Map<String, Sender> named, Map<String, Sender> transactions, long nextId) {}

    Coordinator() {}

    /** The partition knows which transactions are still open, and how far each has got. */
    Coordinator(State saved, List<ProducerState> producers) {
        named.putAll(saved.named);
        nextId = saved.nextId;
        for (var open : saved.transactions.entrySet()) {
            for (ProducerState producer : producers) {
                long id = producer.producerId();
                if (id == open.getValue().id && producer.currentTxnStartOffset() >= 0) {
                    int sequence = producer.lastSequence() + 1;
                    transactions.put(open.getKey(), new Sender(id, open.getValue().epoch, sequence));
                }
            }
        }
    }

    State state() {
        return new State(Map.copyOf(named), Map.copyOf(transactions), nextId);
    }

    State stateWith(String transaction, Sender sender) {
        var open = new HashMap<>(ended);
        open.putAll(transactions);
        open.put(transaction, sender);
        return new State(Map.copyOf(named), open, Math.max(nextId, sender.id + 1));
    }

    boolean isOpen(String transaction) {
        return transactions.containsKey(transaction);
    }

    /** The sender of a batch without a named producer. A transaction gets a producer of its own. */
    Sender unnamed(String transaction) {
        if (transaction == null) {
            return Sender.NONE;
        }
        return transactions.getOrDefault(transaction, new Sender(nextId, (short) 0, 0));
    }

    /** A broker asks the coordinator before a transactional batch reaches the log. */
    Sender named(String name, short epoch, int sequence, boolean transactional) {
        Sender current = named.get(name);
        if (current == null) {
            throw new Refused("internal", "no producer " + name + " has started");
        }
        if (transactional && epoch < current.epoch) {
            throw new Refused("fenced", "a newer instance of " + name + " has started");
        }
        return new Sender(current.id, epoch, sequence);
    }

    /** Notes a batch that the log has taken. */
    void acknowledged(String transaction, Sender sender, int records) {
        nextId = Math.max(nextId, sender.id + 1);
        if (transaction != null) {
            transactions.put(
                    transaction, new Sender(sender.id, sender.epoch, sender.sequence + records));
        }
    }

    void started(String name, short epoch) {
        long id = named.containsKey(name) ? named.get(name).id : nextId++;
        named.put(name, new Sender(id, epoch, 0));
    }

    /** The name of this producer's open transaction, or null. */
    String transactionOf(String name) {
        Sender producer = named.get(name);
        for (var open : transactions.entrySet()) {
            if (producer != null && open.getValue().id == producer.id) {
                return open.getKey();
            }
        }
        return null;
    }

    Sender ownerOf(String transaction) {
        Sender owner = transactions.get(transaction);
        if (owner == null) {
            throw new Refused("internal", "no transaction " + transaction + " is open");
        }
        return owner;
    }

    void ended(String transaction) {
        Sender owner = transactions.remove(transaction);
        if (named.values().stream().noneMatch(producer -> producer.id == owner.id)) {
            ended.put(transaction, owner);
        }
    }
}
