#include "writes.h"

#include "paths.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <unistd.h>

#define AT_POSITION (-1)
#define BLOCK 512
#define PAGE 4096

/* A write's bytes, as pieces of the caller's memory. */
typedef struct pieces {
    struct iovec each[IOV_MAX];
    size_t count;
} pieces;

/* A number from one of the "name: value" files under /proc, or 0. */
static long long proc_field(const char *path, const char *name, int base)
{
    char text[512] = "";
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return 0;
    }
    ssize_t length = read(file, text, sizeof text - 1);
    close(file);
    const char *found = length > 0 ? strstr(text, name) : NULL;
    return found ? strtoll(found + strlen(name), NULL, base) : 0;
}

static void find_pieces(const struct seccomp_notif *waiting, pieces *out)
{
    const __u64 *argument = waiting->data.args;
    int number = waiting->data.nr;
    out->count = 0;
    if (number == SYS_write || number == SYS_pwrite64) {
        void *bytes = (void *)(uintptr_t)argument[1]; // NOLINT(performance-no-int-to-ptr)
        out->each[out->count++] = (struct iovec){bytes, argument[2]};
    } else if ((number == SYS_writev || number == SYS_pwritev || number == SYS_pwritev2) &&
               argument[2] <= IOV_MAX &&
               paths_peek((int)waiting->pid, argument[1], out->each,
                          argument[2] * sizeof *out->each)) {
        out->count = argument[2];
    }
}

static long long offset_given(const struct seccomp_notif *waiting)
{
    const __u64 *argument = waiting->data.args;
    long long offset = AT_POSITION;
    switch (waiting->data.nr) {
    case SYS_pwrite64:
    case SYS_pwritev:
    case SYS_pwritev2:
        return (long long)argument[3];
    case SYS_fallocate:
        return (long long)argument[2];
    case SYS_copy_file_range:
    case SYS_splice:
        (void)paths_peek((int)waiting->pid, argument[3], &offset, sizeof offset);
        return offset;
    default:
        return offset;
    }
}

static long long length_given(const struct seccomp_notif *waiting)
{
    pieces bytes;
    size_t length = 0;
    switch (waiting->data.nr) {
    case SYS_fallocate:
    case SYS_sendfile:
        length = waiting->data.args[3];
        break;
    case SYS_copy_file_range:
    case SYS_splice:
        length = waiting->data.args[4];
        break;
    default:
        find_pieces(waiting, &bytes);
        for (size_t i = 0; i < bytes.count; i++) {
            length += bytes.each[i].iov_len;
        }
    }
    return length > INT_MAX ? INT_MAX : (long long)length;
}

void writes_describe(const struct seccomp_notif *waiting, int descriptor, file_call *call)
{
    char path[64];
    struct stat file;
    (void)snprintf(path, sizeof path, "/proc/%u/fd/%d", waiting->pid, descriptor);
    if (stat(path, &file)) {
        return;
    }
    call->inode = file.st_ino;
    call->length = length_given(waiting);
    if (!call->length) {
        return;
    }
    (void)snprintf(path, sizeof path, "/proc/%u/fdinfo/%d", waiting->pid, descriptor);
    long long opened = proc_field(path, "flags:", 8);
    __u64 asked = waiting->data.nr == SYS_pwritev2 ? waiting->data.args[5] : 0;
    bool allocates = waiting->data.nr == SYS_fallocate;
    call->offset = offset_given(waiting);
    if (!allocates && (opened & O_APPEND || asked & RWF_APPEND)) {
        call->offset = file.st_size;
    } else if (call->offset == AT_POSITION) {
        call->offset = proc_field(path, "pos:", 10);
    }
    call->syncs = !allocates && (opened & O_DSYNC || asked & (RWF_DSYNC | RWF_SYNC));

    /* The rest of a file's last block does not count as room: any write may be the one to fill it.
     * Whole blocks beyond the end were reserved on purpose. */
    long long end = call->offset + call->length;
    long long room = file.st_blocks * BLOCK;
    if (room > file.st_size && room < file.st_size + file.st_blksize) {
        room = file.st_size;
    }
    bool frees =
        allocates && waiting->data.args[1] & (FALLOC_FL_PUNCH_HOLE | FALLOC_FL_COLLAPSE_RANGE);
    call->needs_space = end > room && !frees;
}

/* A descriptor of ours for the caller's open file, so that the two share a position. */
static int borrow(unsigned thread, int descriptor)
{
#ifdef SYS_pidfd_getfd
    char path[64];
    (void)snprintf(path, sizeof path, "/proc/%u/status", thread);
    int process = (int)syscall(SYS_pidfd_open, proc_field(path, "\nTgid:", 10), 0);
    if (process >= 0) {
        int borrowed = (int)syscall(SYS_pidfd_getfd, process, descriptor, 0);
        close(process);
        return borrowed;
    }
#endif
    return -1;
}

long writes_cut_short(const struct seccomp_notif *waiting, size_t count)
{
    pieces bytes;
    find_pieces(waiting, &bytes);
    int file = bytes.count ? borrow(waiting->pid, (int)waiting->data.args[0]) : -1;
    if (file < 0) {
        return -1;
    }
    long written = -1;
    if (fcntl(file, F_GETFL) & O_DIRECT) { /* Such a write stores only whole pages. */
        count -= count % PAGE;
    }
    struct iovec first = {aligned_alloc(PAGE, count - count % PAGE + PAGE), count};
    if (first.iov_base && process_vm_readv((int)waiting->pid, &first, 1, bytes.each, bytes.count,
                                           0) == (ssize_t)count) {
        int flags = waiting->data.nr == SYS_pwritev2 ? (int)waiting->data.args[5] : 0;
        written = pwritev2(file, &first, 1, offset_given(waiting), flags);
    }
    free(first.iov_base);
    close(file);
    return written;
}
