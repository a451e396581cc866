/* What one forecast keeps and another does not. */
#include "partition.h"
#include "walk.h"

struct comparison {
    const retcon_log *log;
    struct json json;
    retcon_bytes in;
    retcon_bytes not_in;
    int64_t limit;
    int64_t records;
    int64_t kinds[KIND_COUNT];
    struct visited oldest[KIND_COUNT];
    double bytes;
};

/* Offsets are asked for in falling order, so each range that lies above is dropped. */
static bool ranges_hold(retcon_bytes *ranges, int64_t offset)
{
    int64_t last[2];
    for (; ranges->size > 0; ranges->size -= (int64_t)sizeof last) {
        memcpy(last, ranges->data + ranges->size - sizeof last, sizeof last);
        if (last[0] <= offset) {
            return offset <= last[1];
        }
    }
    return false;
}

static void compare_record(void *context, const struct visited *record)
{
    struct comparison *comparison = context;
    int64_t offset = record->info.offset;
    if (!ranges_hold(&comparison->in, offset) || ranges_hold(&comparison->not_in, offset)) {
        return;
    }
    comparison->records++;
    comparison->bytes += record->bytes;
    comparison->oldest[record->info.kind] = *record;
    if (comparison->kinds[record->info.kind]++ < comparison->limit && record->info.kind == KEEP) {
        put_place(&comparison->json, comparison->log, record);
        json_put(&comparison->json, "}");
    }
}

static void put_kinds(struct comparison *comparison)
{
    struct json *json = &comparison->json;
    json_number(json, "live", comparison->kinds[KEEP]);
    json_number(json, "tombstones", comparison->kinds[DROP_TOMBSTONE]);
    json_number(json, "keyless", comparison->kinds[DROP_KEYLESS]);
    json_number(json, "markers", comparison->kinds[DROP_MARKER]);
    json_begin(json, "oldest", "[");
    for (size_t kind = 0; kind < KIND_COUNT; kind++) {
        if (comparison->kinds[kind] > 0) {
            put_place(json, comparison->log, &comparison->oldest[kind]);
            json_put(json, "}");
        }
    }
    json_put(json, "]");
}

retcon_status retcon_partition_compare(retcon_partition *partition, const retcon_bytes *in,
                                       const retcon_bytes *not_in, int64_t limit,
                                       retcon_bytes *json)
{
    retcon_log *log = &partition->loaded;
    partition->reply.size = 0;
    struct comparison comparison = {.log = log,
                                    .json = {&log->heap, &partition->reply, false},
                                    .in = *in,
                                    .not_in = *not_in,
                                    .limit = limit};
    json_begin(&comparison.json, NULL, "{");
    json_begin(&comparison.json, "examples", "[");
    bool walked = walk_back(log, compare_record, &comparison);
    json_put(&comparison.json, "]");
    json_number(&comparison.json, "records", comparison.records);
    json_number(&comparison.json, "bytes", (int64_t)(comparison.bytes + 0.5));
    put_kinds(&comparison);
    json_put(&comparison.json, "}");
    *json = buffer_bytes(&partition->reply);
    return walked && !comparison.json.failed ? RETCON_OK : out_of_memory(log);
}
