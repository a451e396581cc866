#include "paths.h"

#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/uio.h>
#include <unistd.h>

#define PAGE 4096
#define PREFIX_MAX 64

bool paths_peek(int thread, uint64_t address, void *out, size_t size)
{
    /* In two parts, since the page after a short string may not be mapped. */
    size_t first = PAGE - address % PAGE < size ? PAGE - address % PAGE : size;
    char *from = (char *)(uintptr_t)address; // NOLINT(performance-no-int-to-ptr)
    struct iovec local = {out, size};
    struct iovec remote[] = {{from, first}, {from + first, size - first}};
    return process_vm_readv(thread, &local, 1, remote, 2, 0) > 0;
}

void paths_of_descriptor(int thread, int descriptor, char *out)
{
    char link[PREFIX_MAX];
    (void)snprintf(link, sizeof link, "/proc/%d/fd/%d", thread, descriptor);
    memset(out, 0, PATH_MAX);
    if (readlink(link, out, PATH_MAX - 1) < 0) {
        out[0] = '\0';
    }
}

/* The last part of the name need not exist, so only its folder is resolved. */
static void resolve_folder(char *name, char *out)
{
    for (size_t end = strlen(name); end > 1 && name[end - 1] == '/'; end--) {
        name[end - 1] = '\0';
    }
    char *slash = strrchr(name, '/');
    char folder[PATH_MAX];
    *slash = '\0';
    if (!realpath(name, folder) ||
        snprintf(out, PATH_MAX, "%s/%s", folder, slash + 1) >= PATH_MAX) {
        out[0] = '\0';
    }
}

void paths_of_name(int thread, int folder, uint64_t name, bool follow, char *out)
{
    static const char self[] = "/proc/self/";
    char given[PATH_MAX] = "";
    char whole[PATH_MAX + PREFIX_MAX];
    out[0] = '\0';
    if (!paths_peek(thread, name, given, sizeof given - 1)) {
        return;
    }
    if (strncmp(given, self, strlen(self)) == 0) {
        (void)snprintf(whole, sizeof whole, "/proc/%d/%s", thread, given + strlen(self));
    } else if (given[0] == '/') {
        (void)snprintf(whole, sizeof whole, "%s", given);
    } else if (folder == AT_FDCWD) {
        (void)snprintf(whole, sizeof whole, "/proc/%d/cwd/%s", thread, given);
    } else {
        (void)snprintf(whole, sizeof whole, "/proc/%d/fd/%d/%s", thread, folder, given);
    }
    if (!follow || !realpath(whole, out)) {
        resolve_folder(whole, out);
    }
}

void paths_of_mapping(int thread, uint64_t address, char *out, unsigned long long *inode,
                      long long *offset)
{
    char line[PATH_MAX];
    (void)snprintf(line, sizeof line, "/proc/%d/maps", thread);
    out[0] = '\0';
    FILE *maps = fopen(line, "re");
    if (!maps) {
        return;
    }
    while (fgets(line, sizeof line, maps)) {
        /* A line is: first-end permissions offset device inode path. */
        char *rest = NULL;
        uint64_t first = strtoull(line, &rest, 16);
        const char *path = strchr(line, '/');
        if (path && first <= address && address < strtoull(rest + 1, &rest, 16)) {
            *offset = strtoll(rest + strlen(" rw-s"), &rest, 16) + (long long)(address - first);
            *inode = strtoull(rest + 1 + strcspn(rest + 1, " "), NULL, 10);
            (void)snprintf(out, PATH_MAX, "%.*s", (int)strcspn(path, "\n"), path);
            break;
        }
    }
    (void)fclose(maps);
}
