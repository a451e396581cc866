/* The writes that a forecast expects: steady traffic, and the markers that end open transactions.
 *
 * A week of traffic is too many batches to append one by one, so one outline stands for a run of
 * them. Runs end where the segment would roll, and are short beside the time played so far. The
 * traffic never writes a loaded key. */
#ifndef WRITES_H
#define WRITES_H

#include "outline.h"

struct writes {
    int64_t first_at; /* NONE for an idle log */
    int64_t batch_bytes;
    int64_t segment_bytes; /* where a full index rolls a segment, if its size has not by then */
    double gap_ms;         /* between two batches */
    double new_keys;       /* the share of the bytes that compaction never removes */
};

/* When the batch after the first `done` is written; INT64_MAX for never. */
int64_t writes_next_at(const struct writes *writes, int64_t done);

/* Appends the run of batches that begins now and ends by `until`, and adds them to `*done`. */
retcon_status writes_append_run(retcon_log *log, const struct writes *writes, int64_t until,
                                int64_t *done);

retcon_status writes_end_transactions(retcon_log *log, bool commit);

#endif
