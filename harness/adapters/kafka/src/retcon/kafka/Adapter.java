package retcon.kafka;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;

import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.internals.RecordHeader;
import org.apache.kafka.common.record.internal.Record;
import org.apache.kafka.common.record.internal.RecordBatch;
import org.apache.kafka.common.record.internal.SimpleRecord;
import org.apache.kafka.common.requests.ListOffsetsRequest;
import org.apache.kafka.common.utils.Utils;
import org.apache.kafka.common.utils.internals.AppInfoParser;
import org.apache.kafka.storage.internals.log.LogSegment;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** retcon's process protocol, version 1, in front of a {@link KafkaLog}. */
public final class Adapter {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final List<String> CAPABILITIES =
            List.of(
                    "batches",
                    "clean",
                    "clock",
                    "codecs",
                    "compression",
                    "configure",
                    "delete-records",
                    "flush",
                    "folder",
                    "headers",
                    "inspect",
                    "lookup",
                    "max-timestamp",
                    "overlap",
                    "producers",
                    "recreate",
                    "restart",
                    "retain",
                    "roll",
                    "segments",
                    "skip",
                    "tiers",
                    "timestamps",
                    "transactions",
                    "unset");

    private final Object appending = new Object();
    private volatile KafkaLog current;
    private CompletableFuture<ObjectNode> begun;

    private Adapter() {}

    public static void main(String[] args) throws IOException {
        var adapter = new Adapter();
        Runtime.getRuntime().addShutdownHook(new Thread(adapter::closeLog));
        var input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            System.out.write(JSON.writeValueAsBytes(adapter.answer(line)));
            System.out.write('\n');
            System.out.flush();
        }
    }

    private synchronized ObjectNode answer(String line) {
        return answer(() -> perform(JSON.readTree(line)));
    }

    private interface Request {
        ObjectNode perform() throws IOException, GeneralSecurityException;
    }

    private ObjectNode answer(Request request) {
        try {
            return request.perform();
        } catch (IOException | GeneralSecurityException | RuntimeException thrown) {
            if (current != null && thrown instanceof IOException failure) {
                current.takeOffline(failure);
            }
            Refused refused = Refused.of(thrown);
            return JSON.createObjectNode()
                    .put("error", refused.code)
                    .put("message", refused.getMessage());
        }
    }

    private ObjectNode perform(JsonNode request) throws IOException, GeneralSecurityException {
        ObjectNode reply = JSON.createObjectNode();
        String op = request.required("op").asText();
        switch (op) {
            case "hello" -> hello(reply);
            case "open", "recover" -> open(request, op.equals("recover"));
            case "begin" -> {
                log().keepReplacedFiles(true);
                Request inner = () -> perform(request.required("request"));
                begun = CompletableFuture.supplyAsync(() -> answer(inner));
            }
            case "join" -> {
                reply = Objects.requireNonNull(begun, "no request was begun").join();
                log().keepReplacedFiles(false);
            }
            case "append", "produce" -> {
                synchronized (appending) { // The coordinator serves one sender at a time.
                    append(request, reply);
                }
            }
            case "read" -> read(request, reply);
            case "describe" -> describe(reply);
            case "set_time" -> log().setTime(request.required("now").asLong());
            case "roll" -> log().roll();
            case "clean" -> log().clean(request.path("force").asBoolean());
            case "retain" -> log().retain();
            case "flush" -> log().flush();
            case "copy" -> log().copy();
            case "tiers" -> tiers(reply);
            case "configure" -> log().configure(config(request));
            case "delete_records" -> log().deleteRecords(request.required("before").asLong());
            case "restart" -> log().restart(request.path("crash").asBoolean());
            case "end_txn" -> {
                String name = request.required("txn").asText();
                log().endTransaction(name, request.required("commit").asBoolean());
            }
            case "init_producer" -> {
                String name = request.required("name").asText();
                log().initProducer(name, request.required("epoch").shortValue());
            }
            case "lookup" -> lookup(request, reply);
            case "batches" -> batches(request, reply);
            case "unset" -> {
                var names = request.required("names").valueStream().map(JsonNode::asText);
                log().unset(names.toList());
            }
            case "skip" -> log().skip(request.required("count").asLong());
            case "recreate" -> log().recreate(config(request));
            case "compress" -> {
                byte[] data = request.required("data").binaryValue();
                reply.put("data", Batches.compress(request.required("codec").asText(), data));
            }
            case "inspect" -> Inspector.inspect(log(), reply);
            default -> throw new Refused("unsupported", op);
        }
        return reply;
    }

    private void open(JsonNode request, boolean killed) throws IOException {
        closeLog();
        Settings settings = Settings.of(config(request));
        String dir = request.path("dir").textValue();
        LogFolder folder = dir == null ? LogFolder.create() : new LogFolder(new File(dir), false);
        current = new KafkaLog(settings, request.required("now").asLong(), folder, killed);
    }

    private static void hello(ObjectNode reply) {
        reply.put("protocol", 1).put("name", "kafka").put("version", AppInfoParser.getVersion());
        CAPABILITIES.forEach(reply.putArray("capabilities")::add);
    }

    private void append(JsonNode request, ObjectNode reply) throws IOException {
        List<SimpleRecord> records = new ArrayList<>();
        for (JsonNode record : request.required("records")) {
            records.add(record(record));
        }
        String transaction = request.path("txn").textValue();
        var sender = sender(request.path("producer"), transaction);
        var batch =
                Batches.of(
                        request.path("codec").asText("none"),
                        sender,
                        transaction != null,
                        records.toArray(SimpleRecord[]::new));
        if (request.path("unset_max_timestamp").asBoolean()) {
            Batches.unsetMaxTimestamp(batch);
        }
        long first = log().append(transaction, sender, batch);
        ArrayNode offsets = reply.putArray("offsets");
        for (int i = 0; i < records.size(); i++) {
            offsets.add(first + i);
        }
    }

    private Coordinator.Sender sender(JsonNode producer, String transaction) {
        Coordinator coordinator = log().coordinator();
        if (!producer.isObject()) {
            return coordinator.unnamed(transaction);
        }
        return coordinator.named(
                producer.required("name").asText(),
                producer.required("epoch").shortValue(),
                producer.required("sequence").asInt(),
                transaction != null);
    }

    private static SimpleRecord record(JsonNode record) throws IOException {
        List<Header> headers = new ArrayList<>();
        for (JsonNode header : record.path("headers")) {
            headers.add(
                    new RecordHeader(header.required(0).asText(), header.path(1).binaryValue()));
        }
        long timestamp = record.required("timestamp").asLong();
        if (timestamp < RecordBatch.NO_TIMESTAMP) {
            throw new Refused("invalid-record", "Kafka's clients cannot send a negative timestamp");
        }
        return new SimpleRecord(
                timestamp,
                record.path("key").binaryValue(),
                record.path("value").binaryValue(),
                headers.toArray(Header[]::new));
    }

    private void read(JsonNode request, ObjectNode reply) throws IOException {
        boolean committed = request.path("isolation").asText().equals("committed");
        ArrayNode records = reply.putArray("records");
        for (Record record :
                Consumer.read(log(), request.required("from").asLong(), committed)) {
            ArrayNode headers =
                    records.addObject()
                            .put("offset", record.offset())
                            .put("key", Utils.toNullableArray(record.key()))
                            .put("value", Utils.toNullableArray(record.value()))
                            .put("timestamp", record.timestamp())
                            .putArray("headers");
            for (Header header : record.headers()) {
                headers.addArray().add(header.key()).add(header.value());
            }
        }
    }

    private void lookup(JsonNode request, ObjectNode reply) throws IOException {
        long timestamp = request.required("timestamp").asLong();
        reply.put("offset", log().lookup(timestamp).map(at -> at.offset).orElse(null));
    }

    private void tiers(ObjectNode reply) {
        reply.put("local_start", listOffset(ListOffsetsRequest.EARLIEST_LOCAL_TIMESTAMP));
        long copied = listOffset(ListOffsetsRequest.LATEST_TIERED_TIMESTAMP);
        reply.put("last_copied", copied < 0 ? null : copied);
    }

    private long listOffset(long name) {
        var found = log().log().fetchOffsetByTimestamp(name, Optional.empty());
        return found.timestampAndOffsetOpt().orElseThrow().offset;
    }

    private void batches(JsonNode request, ObjectNode reply) throws IOException {
        ArrayNode batches = reply.putArray("batches");
        for (RecordBatch batch : Consumer.batches(log(), request.required("from").asLong())) {
            var marker = Consumer.marker(batch);
            batches.addObject()
                    .put("base", batch.baseOffset())
                    .put("last", batch.lastOffset())
                    .put("records", batch.countOrNull())
                    .put("max_timestamp", batch.maxTimestamp())
                    .put("codec", batch.compressionType().name)
                    .put("marker", marker == null ? null : marker.name().toLowerCase(Locale.ROOT));
        }
    }

    private void describe(ObjectNode reply) {
        var log = log().log();
        reply.put("start", log.logStartOffset()).put("end", log.logEndOffset());
        ArrayNode segments = reply.putArray("segments");
        for (var remote : log().onlyRemote()) {
            segments.addObject()
                    .put("base", remote.startOffset())
                    .put("bytes", remote.segmentSizeInBytes());
        }
        for (LogSegment segment : log.logSegments()) {
            segments.addObject().put("base", segment.baseOffset()).put("bytes", segment.size());
        }
    }

    private static Map<String, String> config(JsonNode request) {
        Map<String, String> config = new HashMap<>();
        request.path("config").forEachEntry((name, value) -> config.put(name, value.asText()));
        return config;
    }

    private KafkaLog log() {
        if (Objects.requireNonNull(current, "no log is open").isOffline()) {
            throw new Refused("internal", "the log's folder is offline after an I/O error");
        }
        return current;
    }

    private synchronized void closeLog() {
        try {
            if (current != null) {
                current.close();
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } finally {
            current = null;
        }
    }
}
