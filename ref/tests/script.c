#include "script.h"

#include "plugin.h"

#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#undef skip /* cmocka's macro, which has the name of a function in the table */

enum { MAX_WORDS = 32, TEXT_SIZE = 16384 };

const retcon_api *api;
retcon_log *subject;
struct heap heap;
struct fake_codecs codecs;
static int64_t now;
static char shown[TEXT_SIZE];

static int set_up_with(const retcon_api *table)
{
    heap = (struct heap){0};
    api = table;
    subject = api->create(&(retcon_allocator){heap_resize, &heap});
    codecs.damaged = 0;
    return api->set_codecs(subject, &(retcon_codecs){fake_compress, fake_decompress, &codecs});
}

int set_up(void **state)
{
    (void)state;
    return set_up_with(retcon_plugin());
}

int set_up_kafka(void **state)
{
    (void)state;
    return set_up_with(retcon_plugin_kafka());
}

int tear_down(void **state)
{
    (void)state;
    api->destroy(subject);
    return heap.live != 0;
}

/* Ends the text at the separator, and returns what followed it; NULL if there is none. */
static char *cut(char *text, char separator)
{
    char *at = strchr(text, separator);
    if (at) {
        *at++ = '\0';
    }
    return at;
}

static retcon_bytes field(const char *text)
{
    if (!text || strcmp(text, "-") == 0) {
        return (retcon_bytes){NULL, RETCON_NULL};
    }
    return (retcon_bytes){(const uint8_t *)text, (int64_t)strlen(text)};
}

static retcon_record parse_record(char *word, retcon_header *header)
{
    retcon_record record = {.timestamp = now};
    char *header_name = cut(word, '+');
    if (header_name) {
        header->value = field(cut(header_name, '='));
        header->name = field(header_name);
        record.headers = header;
        record.header_count = 1;
    }
    const char *at = cut(word, '@');
    if (at) {
        record.timestamp = strcmp(at, "none") == 0 ? -1 : now + strtoll(at, NULL, 10);
    }
    record.value = field(cut(word, '='));
    record.key = field(word);
    return record;
}

static retcon_status append(char **words, int count, const retcon_bytes *txn,
                            const retcon_batch_options *options)
{
    retcon_record records[MAX_WORDS];
    retcon_header headers[MAX_WORDS];
    int64_t offsets[MAX_WORDS];
    for (int i = 0; i < count; i++) {
        records[i] = parse_record(words[i], &headers[i]);
    }
    return options ? api->produce(subject, records, count, txn, options, offsets)
                   : api->append(subject, records, count, txn, offsets);
}

static int32_t number(const char *text)
{
    return (int32_t)strtol(text, NULL, 10);
}

static retcon_status produce(char **words, int count)
{
    if (count < 5) {
        return RETCON_BAD_ARGUMENT;
    }
    retcon_batch_options options = {number(words[0]), 0, field(words[1]), number(words[2]),
                                    number(words[3])};
    retcon_bytes txn = field(words[4]);
    return append(words + 5, count - 5, txn.data ? &txn : NULL, &options);
}

static retcon_status append_each(char **words, int count)
{
    retcon_status status = RETCON_OK;
    for (int i = 0; status == RETCON_OK && i < count; i++) {
        status = append(&words[i], 1, NULL, NULL);
    }
    return status;
}

static retcon_status configure(char **words, int count, const char *verb)
{
    retcon_setting settings[MAX_WORDS];
    for (int i = 0; i < count; i++) {
        settings[i] = (retcon_setting){words[i], cut(words[i], '=')};
    }
    if (strcmp(verb, "open") != 0) {
        return (strcmp(verb, "set") == 0 ? api->configure : api->recreate)(subject, settings,
                                                                           count);
    }
    retcon_status status = api->open(subject, settings, count, EPOCH);
    now = status == RETCON_OK ? EPOCH : now;
    return status;
}

#define IS(verb) (strcmp(name, verb) == 0)

static retcon_status perform_plain(const char *name)
{
    if (IS("clean") || IS("force")) {
        return api->clean(subject, IS("force"));
    }
    if (IS("restart") || IS("crash")) {
        return api->restart(subject, IS("crash"));
    }
    if (IS("roll") || IS("retain")) {
        return IS("roll") ? api->roll(subject) : api->retain(subject);
    }
    if (IS("copy")) {
        return api->copy(subject);
    }
    if (IS("read")) {
        return api->read(subject, 0, 0, &(retcon_page){0});
    }
    if (IS("describe")) {
        return api->describe(subject, &(retcon_shape){0});
    }
    if (IS("batches") || IS("lookup")) {
        return IS("lookup") ? api->lookup(subject, 0, &(int64_t){0})
                            : api->batches(subject, 0, &(retcon_batch_page){0});
    }
    assert_string_equal(name, "inspect");
    return api->inspect(subject, &(retcon_bytes){0});
}

static retcon_status perform_traffic(const char *name, char **words, int count)
{
    if (IS("produce")) {
        return produce(words, count);
    }
    if ((IS("init") || IS("init-txn")) && count == 2) {
        retcon_bytes producer = field(words[0]);
        return api->init_producer(subject, &producer, number(words[1]), IS("init-txn"));
    }
    if (IS("unset")) {
        return api->unset(subject, (const char *const *)words, count);
    }
    if (IS("skip")) {
        return api->skip(subject, strtoll(words[0], NULL, 10));
    }
    assert_string_equal(name, "advance");
    now += strtoll(words[0], NULL, 10);
    return api->set_time(subject, now);
}

static retcon_status perform(const char *name, char **words, int count)
{
    if (IS("open") || IS("set") || IS("recreate")) {
        return configure(words, count, name);
    }
    if (IS("append") || IS("batch")) {
        return IS("batch") ? append(words, count, NULL, NULL) : append_each(words, count);
    }
    if (count == 0) {
        return perform_plain(name);
    }
    retcon_bytes txn = field(words[0]);
    if (IS("txn")) {
        return append(words + 1, count - 1, &txn, NULL);
    }
    if (IS("commit") || IS("abort")) {
        return api->end_txn(subject, &txn, IS("commit"));
    }
    if (IS("delete")) {
        return api->delete_records(subject, strtoll(words[0], NULL, 10));
    }
    return perform_traffic(name, words, count);
}

retcon_status attempt(const char *steps)
{
    char text[TEXT_SIZE];
    (void)snprintf(text, sizeof text, "%s", steps);
    retcon_status status = RETCON_OK;
    for (char *step = text, *rest = NULL; step && status == RETCON_OK; step = rest) {
        rest = cut(step, ';');
        step += strspn(step, " ");
        char *words[MAX_WORDS];
        int count = 0;
        for (char *word = cut(step, ' '); word && count < MAX_WORDS; word = cut(word, ' ')) {
            words[count++] = word;
        }
        status = perform(step, words, count);
    }
    return status;
}

retcon_shape shape(void)
{
    retcon_shape reply;
    assert_int_equal(api->describe(subject, &reply), RETCON_OK);
    return reply;
}

retcon_files files(int64_t base)
{
    retcon_files reply;
    assert_int_equal(api->export_segment(subject, base, &reply), RETCON_OK);
    return reply;
}

static void show(const char *before, int64_t number)
{
    size_t size = strlen(shown);
    (void)snprintf(shown + size, sizeof shown - size, "%s%" PRId64, size ? before : "", number);
}

const char *show_offsets(int32_t committed)
{
    shown[0] = '\0';
    retcon_page page;
    int64_t from = shape().start;
    do {
        assert_int_equal(api->read(subject, from, committed, &page), RETCON_OK);
        for (int64_t i = 0; i < page.count; i++) {
            show(" ", page.records[i].offset);
            from = page.records[i].offset + 1;
        }
    } while (page.count > 0);
    return shown;
}

const char *show_segments(void)
{
    shown[0] = '\0';
    retcon_shape reply = shape();
    for (int64_t i = 0; i < reply.segment_count; i++) {
        show(" ", reply.segments[i].base);
        show(":", reply.segments[i].bytes);
    }
    return shown;
}

const char *show_inspection(void)
{
    retcon_bytes json;
    assert_int_equal(api->inspect(subject, &json), RETCON_OK);
    (void)snprintf(shown, sizeof shown, "%.*s", (int)json.size, (const char *)json.data);
    for (char *quote = strchr(shown, '"'); quote; quote = strchr(quote, '"')) {
        *quote = '\'';
    }
    return shown;
}

const char *part_or_all(const char *all, const char *part)
{
    return strstr(all, part) ? part : all;
}
