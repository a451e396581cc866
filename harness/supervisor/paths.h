/* paths.h: the files that another thread's arguments name. Each function fills a buffer of
 * PATH_MAX bytes with an absolute path, or leaves it empty if the argument names no file. */
#ifndef SUPERVISOR_PATHS_H
#define SUPERVISOR_PATHS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Copies up to `size` bytes of the thread's memory. Returns false if none can be read. */
bool paths_peek(int thread, uint64_t address, void *out, size_t size);

void paths_of_descriptor(int thread, int descriptor, char *out);

/* `folder` is a descriptor or AT_FDCWD. With `follow`, a link at the name's end is followed. */
void paths_of_name(int thread, int folder, uint64_t name, bool follow, char *out);

/* Also gives the file's inode, and the offset in it that the address maps. */
void paths_of_mapping(int thread, uint64_t address, char *out, unsigned long long *inode,
                      long long *offset);

#endif
