#include "config.h"

#include <errno.h>
#include <inttypes.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

enum { LEAST_INDEX_BYTES = 12 }; /* one entry of the time index */

#define FIELD(name) offsetof(struct config, name)

static const struct number {
    const char *name;
    size_t field;
    int64_t initial;
    int64_t least;
    int64_t most;
} numbers[] = {
    {"segment.bytes", FIELD(segment_bytes), 1073741824, 1, INT32_MAX},
    {"internal.segment.bytes", FIELD(internal_segment_bytes), 0, 1, INT32_MAX},
    {"segment.ms", FIELD(segment_ms), 604800000, 1, INT64_MAX},
    {"segment.jitter.ms", FIELD(jitter_ms), 0, 0, INT64_MAX},
    {"segment.index.bytes", FIELD(index_bytes), 10485760, 4, INT32_MAX},
    {"index.interval.bytes", FIELD(index_interval), 4096, 0, INT32_MAX},
    {"retention.ms", FIELD(retention_ms), 604800000, -1, INT64_MAX},
    {"retention.bytes", FIELD(retention_bytes), -1, INT64_MIN, INT64_MAX},
    {"delete.retention.ms", FIELD(delete_retention_ms), 86400000, 0, INT64_MAX},
    {"min.compaction.lag.ms", FIELD(min_lag_ms), 0, 0, INT64_MAX},
    {"max.compaction.lag.ms", FIELD(max_lag_ms), INT64_MAX, 1, INT64_MAX},
    {"max.message.bytes", FIELD(max_message_bytes), 1048588, 0, INT32_MAX},
    {"message.timestamp.before.max.ms", FIELD(timestamp_before_ms), INT64_MAX, 0, INT64_MAX},
    {"message.timestamp.after.max.ms", FIELD(timestamp_after_ms), 3600000, 0, INT64_MAX},
    {"file.delete.delay.ms", FIELD(file_delete_delay_ms), 60000, 0, INT64_MAX},
    {"retcon.dedupe.keys", FIELD(map_keys), INT32_MAX, 1, INT32_MAX},
    {"local.retention.ms", FIELD(local_ms), WHOLE_LOGS_LIMIT, WHOLE_LOGS_LIMIT, INT64_MAX},
    {"local.retention.bytes", FIELD(local_bytes), WHOLE_LOGS_LIMIT, WHOLE_LOGS_LIMIT, INT64_MAX},
    {"remote.copy.lag.ms", FIELD(copy_lag_ms), 0, -1, INT64_MAX},
    {"remote.copy.lag.bytes", FIELD(copy_lag_bytes), -1, -1, INT64_MAX},
};
enum { NUMBER_COUNT = sizeof numbers / sizeof numbers[0] };

static void set_number(struct config *config, const struct number *number, int64_t value)
{
    memcpy((char *)config + number->field, &value, sizeof value);
}

static const char *skip_spaces(const char *text)
{
    return text + strspn(text, " \t");
}

/* Moves past `word` and the spaces around it, if the text begins so. */
static bool take(const char **text, const char *word)
{
    const char *at = skip_spaces(*text);
    if (strncmp(at, word, strlen(word)) != 0) {
        return false;
    }
    *text = skip_spaces(at + strlen(word));
    return true;
}

static bool parse_policy(struct config *config, const char *text)
{
    config->compacts = config->deletes = false;
    if (!*skip_spaces(text)) {
        return true;
    }
    do {
        if (take(&text, "compact")) {
            config->compacts = true;
        } else if (take(&text, "delete")) {
            config->deletes = true;
        } else {
            return false;
        }
    } while (take(&text, ","));
    return !*text;
}

static bool parse_timestamp_type(struct config *config, const char *text)
{
    config->log_append_time = take(&text, "LogAppendTime");
    return (config->log_append_time || take(&text, "CreateTime")) && !*text;
}

static bool parse_ratio(struct config *config, const char *text)
{
    char *end = NULL;
    config->min_dirty_ratio = strtod(text, &end);
    return end != text && !*skip_spaces(end) && config->min_dirty_ratio >= 0 &&
           config->min_dirty_ratio <= 1;
}

static bool parse_codec(struct config *config, const char *text)
{
    static const char *const names[] = {"producer", "uncompressed", "gzip",
                                        "snappy",   "lz4",          "zstd"};
    for (size_t i = 0; i < sizeof names / sizeof names[0]; i++) {
        if (take(&text, names[i])) {
            config->codec = PRODUCERS_CODEC + (int32_t)i;
            return !*text;
        }
    }
    return false;
}

static bool parse_switch(bool *on, const char *text)
{
    *on = take(&text, "true");
    return (*on || take(&text, "false")) && !*text;
}

static bool parse_tiered(struct config *config, const char *text)
{
    return parse_switch(&config->tiered, text);
}

static bool parse_copy_disabled(struct config *config, const char *text)
{
    return parse_switch(&config->copy_disabled, text);
}

static bool parse_delete_on_disable(struct config *config, const char *text)
{
    return parse_switch(&config->delete_on_disable, text);
}

static const struct word {
    const char *name;
    bool (*parse)(struct config *config, const char *text);
    const char *initial;
    const char *valid;
} words[] = {
    {"cleanup.policy", parse_policy, "delete", "compact, delete, both or neither"},
    {"message.timestamp.type", parse_timestamp_type, "CreateTime", "CreateTime or LogAppendTime"},
    {"min.cleanable.dirty.ratio", parse_ratio, "0.5", "a number from 0 to 1"},
    {"compression.type", parse_codec, "producer", "producer, uncompressed or a codec"},
    {"remote.storage.enable", parse_tiered, "false", "true or false"},
    {"remote.log.copy.disable", parse_copy_disabled, "false", "true or false"},
    {"remote.log.delete.on.disable", parse_delete_on_disable, "false", "true or false"},
};
enum { WORD_COUNT = sizeof words / sizeof words[0] };

struct config config_default(void)
{
    struct config config = {0};
    for (size_t i = 0; i < NUMBER_COUNT; i++) {
        set_number(&config, &numbers[i], numbers[i].initial);
    }
    for (size_t i = 0; i < WORD_COUNT; i++) {
        words[i].parse(&config, words[i].initial);
    }
    return config;
}

static retcon_status apply_number(struct message *why, struct config *config,
                                  const struct number *number, const char *text)
{
    if (!text) {
        set_number(config, number, number->initial);
        return RETCON_OK;
    }
    char *end = NULL;
    errno = 0;
    int64_t value = strtoll(text, &end, 10);
    if (errno || end == text || *skip_spaces(end) || value < number->least ||
        value > number->most) {
        return refuse(why, RETCON_INVALID_CONFIG,
                      "%s must be a whole number from %" PRId64 " to %" PRId64 ", not '%s'",
                      number->name, number->least, number->most, text);
    }
    set_number(config, number, value);
    return RETCON_OK;
}

static retcon_status apply(struct message *why, struct config *config, retcon_setting setting)
{
    for (size_t i = 0; i < NUMBER_COUNT; i++) {
        if (strcmp(setting.name, numbers[i].name) == 0) {
            return apply_number(why, config, &numbers[i], setting.value);
        }
    }
    for (size_t i = 0; i < WORD_COUNT; i++) {
        if (strcmp(setting.name, words[i].name) == 0) {
            return words[i].parse(config, setting.value ? setting.value : words[i].initial)
                       ? RETCON_OK
                       : refuse(why, RETCON_INVALID_CONFIG, "%s must be %s, not '%s'", setting.name,
                                words[i].valid, setting.value);
        }
    }
    return refuse(why, RETCON_UNSUPPORTED, "the reference has no setting %s", setting.name);
}

/* A negative limit is no limit. */
static bool is_above(int64_t limit, int64_t other)
{
    return other >= 0 && (limit < 0 || limit > other);
}

/* Why Kafka refuses these settings of tiered storage, or NULL. */
static const char *tier_conflict(const struct config *config, const struct config *next)
{
    int64_t ms = config_local_ms(next);
    int64_t bytes = config_local_bytes(next);
    if (!next->tiered) {
        return config->tiered && !next->delete_on_disable
                   ? "turning tiering off needs remote.log.delete.on.disable"
                   : NULL;
    }
    if (next->compacts) {
        return "a log cannot be both tiered and compacted";
    }
    if (is_above(ms, next->retention_ms) || is_above(bytes, next->retention_bytes)) {
        return "a local limit is above the whole log's";
    }
    if ((ms >= 0 && next->copy_lag_ms > ms) || (bytes >= 0 && next->copy_lag_bytes > bytes)) {
        return "a copy lag is above the local limit";
    }
    if (next->copy_disabled && (ms != next->retention_ms || bytes != next->retention_bytes)) {
        return "with remote.log.copy.disable, the local limits must be the whole log's";
    }
    return NULL;
}

/* Takes `next` as the config, if its settings go together. */
static retcon_status adopt(struct message *why, struct config *config, struct config next)
{
    if (next.min_lag_ms > next.max_lag_ms) {
        return refuse(why, RETCON_INVALID_CONFIG,
                      "min.compaction.lag.ms is above max.compaction.lag.ms");
    }
    const char *conflict = tier_conflict(config, &next);
    if (conflict) {
        return refuse(why, RETCON_INVALID_CONFIG, "%s", conflict);
    }
    if (next.jitter_ms != 0) {
        return refuse(why, RETCON_UNSUPPORTED,
                      "segment.jitter.ms must be 0: Kafka draws its jitter at random");
    }
    if (next.index_bytes < LEAST_INDEX_BYTES) {
        return refuse(why, RETCON_UNSUPPORTED,
                      "segment.index.bytes is below 12, too small for Kafka's time index");
    }
    *config = next;
    return RETCON_OK;
}

retcon_status config_apply(struct message *why, struct config *config,
                           const retcon_setting *settings, int64_t count)
{
    struct config next = *config;
    retcon_status status = RETCON_OK;
    for (int64_t i = 0; status == RETCON_OK && i < count; i++) {
        status = apply(why, &next, settings[i]);
    }
    return status == RETCON_OK ? adopt(why, config, next) : status;
}
