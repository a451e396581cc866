/* Kafka's topic settings. */
#ifndef CONFIG_H
#define CONFIG_H

#include "message.h"

#include <stdbool.h>

enum { PRODUCERS_CODEC = -1 }; /* compression.type=producer: a batch stays as it was sent */

enum { WHOLE_LOGS_LIMIT = -2 }; /* a local limit that is retention.ms or retention.bytes */

struct config {
    bool compacts;
    bool deletes;
    bool log_append_time;
    bool tiered;
    bool copy_disabled;
    bool delete_on_disable;
    int32_t codec;
    double min_dirty_ratio;
    int64_t segment_bytes;
    int64_t internal_segment_bytes; /* 0 unless set; then it wins */
    int64_t segment_ms;
    int64_t jitter_ms;
    int64_t index_bytes;
    int64_t index_interval;
    int64_t retention_ms;
    int64_t retention_bytes;
    int64_t delete_retention_ms;
    int64_t min_lag_ms;
    int64_t max_lag_ms;
    int64_t max_message_bytes;
    int64_t timestamp_before_ms;
    int64_t timestamp_after_ms;
    int64_t file_delete_delay_ms; /* as in Kafka, it delays nothing that a reader can see */
    int64_t map_keys;
    int64_t local_ms;
    int64_t local_bytes;
    int64_t copy_lag_ms;
    int64_t copy_lag_bytes;
};

/* Kafka's defaults. */
struct config config_default(void);

/* Applies settings to `*config`, or refuses and changes nothing. A NULL value is Kafka's default.
 */
retcon_status config_apply(struct message *why, struct config *config,
                           const retcon_setting *settings, int64_t count);

static inline int64_t config_segment_bytes(const struct config *config)
{
    return config->internal_segment_bytes ? config->internal_segment_bytes : config->segment_bytes;
}

static inline int64_t config_local_ms(const struct config *config)
{
    return config->local_ms == WHOLE_LOGS_LIMIT ? config->retention_ms : config->local_ms;
}

static inline int64_t config_local_bytes(const struct config *config)
{
    return config->local_bytes == WHOLE_LOGS_LIMIT ? config->retention_bytes : config->local_bytes;
}

#endif
