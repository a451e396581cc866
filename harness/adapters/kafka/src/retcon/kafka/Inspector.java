package retcon.kafka;

import com.fasterxml.jackson.databind.node.ObjectNode;

/** What Kafka itself can tell of its insides. */
final class Inspector {
    private Inspector() {}

    static void inspect(KafkaLog kafka, ObjectNode reply) {
        reply.put("directory", kafka.log().dir().getPath());
    }
}
