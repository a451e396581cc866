#include "buffer.h"

#include <stdlib.h>
#include <string.h>

static void *system_resize(void *context, void *block, uint64_t size)
{
    (void)context;
    if (size == 0) {
        free(block);
        return NULL;
    }
    return realloc(block, (size_t)size);
}

const retcon_allocator system_heap = {system_resize, NULL};

static bool set_capacity(const retcon_allocator *heap, struct buffer *buffer, size_t capacity)
{
    uint8_t *data = heap->resize(heap->context, buffer->data, capacity);
    if (!data) {
        return false;
    }
    buffer->data = data;
    buffer->capacity = capacity;
    return true;
}

bool buffer_grow(const retcon_allocator *heap, struct buffer *buffer, size_t extra)
{
    /* A quarter to spare keeps appending linear, and a log's memory close to its size. */
    return extra < SIZE_MAX / 2 - buffer->size &&
           set_capacity(heap, buffer, buffer->size + extra + buffer->size / 4);
}

bool buffer_add(const retcon_allocator *heap, struct buffer *buffer, const void *data, size_t size)
{
    if (!buffer_reserve(heap, buffer, size)) {
        return false;
    }
    if (size > 0) {
        memcpy(buffer_take(buffer, size), data, size);
    }
    return true;
}

bool buffer_zeros(const retcon_allocator *heap, struct buffer *buffer, size_t size)
{
    if (size > 0) {
        if (!set_capacity(heap, buffer, size)) {
            return false;
        }
        memset(buffer_take(buffer, size), 0, size);
    }
    return true;
}

void buffer_free(const retcon_allocator *heap, struct buffer *buffer)
{
    if (buffer->data) {
        heap->resize(heap->context, buffer->data, 0);
    }
    *buffer = (struct buffer){0};
}
