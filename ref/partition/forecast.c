/* Plays a loaded partition forward. It decides nothing: it asks the cleaner and retention. */
#include "cleaner.h"
#include "partition.h"
#include "retention.h"

static const int64_t never = INT64_MAX;

enum {
    FREE_PASS_WORK = 3000000, /* in records; twice the log's own come on top */
    WORK_PER_SEGMENT = 20,
    MAX_RUNS_OF_WRITES = 400000,
    MAX_SEGMENTS_SCHEDULED = 100000000,
    TIMED_EXACTLY = 16 /* so many of the newest watched records never wait for a rare cleaner */
};

struct forecast {
    retcon_log *log;
    const struct course *course;
    int64_t began;
    int64_t due_at[TASK_COUNT]; /* or `never` */
    enum task preferred;
    int64_t transactions_end_at;
    int64_t batches_written;

    struct watched *watched;
    struct watched *watched_end;
    int64_t waiting;
    int64_t next_horizon; /* the earliest ahead, of a watched tombstone */

    int64_t pass_work;
    int64_t free_pass_work;
    int64_t runs_of_writes;
    int64_t segments_scheduled;
};

static int64_t earlier(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static int64_t after(int64_t time, int64_t delay)
{
    if (time == never) {
        return never;
    }
    return time < never - delay ? time + delay : never - 1;
}

/* ---- When is a task due? ---- */

static bool is_due(retcon_log *log, enum task task, int64_t reach, int64_t now)
{
    log->now = now;
    if (task == TASK_RETAIN) {
        return retention_plan(log).expired > 0;
    }
    struct schedule schedule = cleaner_schedule(log, false);
    return schedule.runs && schedule.first_uncleanable > reach;
}

/* Without writes, what is due stays due as time passes, so its first moment can be searched for.
 * A pass counts only if it covers the offset `reach`. */
static int64_t first_due(retcon_log log, enum task task, int64_t reach, int64_t limit)
{
    int64_t early = log.now;
    int64_t late = limit;
    if ((task == TASK_CLEAN && !log.config.compacts) || !is_due(&log, task, reach, late)) {
        return never;
    }
    if (is_due(&log, task, reach, early)) {
        return early;
    }
    /* The steps double at first, since the moment is often near and looking far costs more. */
    for (int64_t step = 1; late - early > 1; step = earlier(step, never / 2) * 2) {
        int64_t middle = early + earlier(step, (late - early) / 2);
        *(is_due(&log, task, reach, middle) ? &late : &early) = middle;
    }
    return late;
}

/* The least offset that no pass has covered yet, and that one of the newest records waits for. */
static int64_t awaited_offset(const struct forecast *forecast)
{
    int64_t least = never;
    const struct watched *each = forecast->watched_end;
    for (int count = 0; each > forecast->watched && count < TIMED_EXACTLY; count++) {
        each--;
        if (each->due_at == NONE && each->reach != NONE &&
            each->reach >= forecast->log->checkpoint) {
            least = earlier(least, each->reach);
        }
    }
    return least;
}

/* Past the free work, the cleaner waits for a growing share of the time that has been played. */
static int64_t pass_at(const struct forecast *forecast, int64_t limit)
{
    int64_t due = forecast->due_at[TASK_CLEAN];
    double excess = (double)forecast->pass_work / (double)forecast->free_pass_work - 1;
    if (due == never || excess <= 0) {
        return due;
    }
    double rest = (double)(due - forecast->began) * excess / 4;
    int64_t at = after(due, rest < (double)never / 2 ? (int64_t)rest : never / 2);
    at = earlier(at, earlier(forecast->next_horizon, forecast->course->until));
    at = earlier(at, first_due(*forecast->log, TASK_CLEAN, awaited_offset(forecast), limit));
    return at > due ? at : due;
}

/* The task that runs next, unless something is written at `limit` first. */
static enum task next_task(struct forecast *forecast, int64_t limit, int64_t *at)
{
    const int64_t *delays = forecast->course->delays;
    for (enum task task = 0; task < TASK_COUNT; task++) {
        if (forecast->due_at[task] > forecast->log->now) {
            forecast->due_at[task] = first_due(*forecast->log, task, NONE, limit);
        }
    }
    int64_t clean = after(pass_at(forecast, limit), delays[TASK_CLEAN]);
    int64_t retain = after(forecast->due_at[TASK_RETAIN], delays[TASK_RETAIN]);
    *at = earlier(clean, retain);
    if (clean != retain) {
        return clean < retain ? TASK_CLEAN : TASK_RETAIN;
    }
    return *at > forecast->log->now ? (enum task)forecast->course->first_task : forecast->preferred;
}

/* ---- Which watched records has a run taken? ---- */

/* `*horizon` becomes that of the record's batch. */
static bool holds(const retcon_log *log, int64_t offset, int64_t *horizon)
{
    const struct segment *segment = &log->segments[log_find(log, offset)];
    struct batch batch;
    for (size_t at = segment_seek(segment, offset); batch_next(&segment->data, &at, &batch);) {
        if (batch.last < offset) {
            continue;
        }
        *horizon = batch_horizon(&batch);
        for (struct record record = {0}; record_next(&batch, &record);) {
            if (record.offset >= offset) {
                return record.offset == offset;
            }
        }
        break;
    }
    return false;
}

static void note_removals(struct forecast *forecast, enum task task)
{
    const retcon_log *log = forecast->log;
    int64_t bound = task == TASK_CLEAN ? log->checkpoint : log->segments[0].base;
    int64_t due_at = forecast->due_at[task];
    if (task == TASK_CLEAN) {
        forecast->next_horizon = never;
    }
    struct watched *each = forecast->watched;
    for (; each < forecast->watched_end && each->offset < bound; each++) {
        int64_t horizon = NONE;
        if (each->due_at != NONE) {
            continue;
        }
        if (task == TASK_CLEAN && holds(log, each->offset, &horizon)) {
            forecast->pass_work += WORK_PER_SEGMENT;
            if (horizon > log->now && each->reach == each->offset) {
                forecast->next_horizon = earlier(forecast->next_horizon, horizon);
            }
            continue;
        }
        each->due_at = due_at;
        each->gone_at = log->now;
        forecast->waiting--;
    }
    while (forecast->watched < forecast->watched_end && forecast->watched->due_at != NONE) {
        forecast->watched++;
    }
}

/* ---- The course ---- */

static retcon_status run_task(struct forecast *forecast, enum task task)
{
    retcon_log *log = forecast->log;
    retcon_status status = task == TASK_CLEAN ? log_clean(log, false) : log_retain(log);
    if (task == TASK_CLEAN) {
        size_t rewritten = log_find(log, log->checkpoint);
        forecast->pass_work += (int64_t)log_records_before(log, rewritten) +
                               (int64_t)(rewritten + 1) * WORK_PER_SEGMENT +
                               ((int64_t)log->count + log->outline_keys) / WORK_PER_SEGMENT;
    }
    note_removals(forecast, task);
    forecast->due_at[task] = never;
    forecast->preferred = task == TASK_CLEAN ? TASK_RETAIN : TASK_CLEAN;
    return status;
}

static retcon_status write_next(struct forecast *forecast)
{
    retcon_log *log = forecast->log;
    const struct course *course = forecast->course;
    if (log->now == forecast->transactions_end_at) {
        forecast->transactions_end_at = never;
        return writes_end_transactions(log, course->transactions_commit);
    }
    forecast->runs_of_writes++;
    forecast->segments_scheduled += log->config.compacts ? (int64_t)log->count : 0;
    return writes_append_run(log, &course->writes, course->until, &forecast->batches_written);
}

/* Does the next thing, and sets `*done` if there was none before the course's end. */
static retcon_status step(struct forecast *forecast, bool *done)
{
    retcon_log *log = forecast->log;
    const struct course *course = forecast->course;
    int64_t write_at = earlier(writes_next_at(&course->writes, forecast->batches_written),
                               forecast->transactions_end_at);
    int64_t limit = earlier(earlier(write_at, course->until), never - 1);
    limit = limit > log->now ? limit : log->now;
    int64_t task_at = never;
    enum task task = next_task(forecast, limit, &task_at);
    if (task_at <= limit) {
        log->now = task_at > log->now ? task_at : log->now;
        return run_task(forecast, task);
    }
    log->now = limit;
    *done = write_at > limit;
    return *done ? RETCON_OK : write_next(forecast);
}

retcon_status retcon_partition_play(retcon_partition *partition, const struct course *course,
                                    struct watched *watched, int64_t count, int64_t *gave_up_at)
{
    retcon_log *log = &partition->copy;
    int64_t ends_at = course->transactions_end_at;
    struct forecast forecast = {
        .log = log,
        .course = course,
        .began = log->now,
        .due_at = {never, never},
        .preferred = (enum task)course->first_task,
        .transactions_end_at = ends_at == NONE ? never : ends_at,
        .watched = watched,
        .watched_end = count > 0 ? watched + count : watched,
        .waiting = count > 0 ? count : 1,
        .next_horizon = never,
        .free_pass_work = FREE_PASS_WORK + 2 * (int64_t)log_records_before(log, log->count),
    };
    for (int64_t i = 0; i < count; i++) {
        watched[i].due_at = watched[i].gone_at = NONE;
    }
    retcon_status status = RETCON_OK;
    *gave_up_at = NONE;
    for (bool done = false; status == RETCON_OK && !done && forecast.waiting > 0;) {
        status = step(&forecast, &done);
        if (forecast.runs_of_writes > MAX_RUNS_OF_WRITES ||
            forecast.segments_scheduled > MAX_SEGMENTS_SCHEDULED) {
            *gave_up_at = log->now;
            break;
        }
    }
    partition->loaded.why = log->why;
    return status;
}
