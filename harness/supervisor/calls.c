#include "calls.h"

#include "paths.h"
#include "writes.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <stddef.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#ifdef __x86_64__
#define ARCHITECTURE AUDIT_ARCH_X86_64
#else
#define ARCHITECTURE AUDIT_ARCH_AARCH64
#endif

/* Since Linux 5.19: a signal does not make a held call start again, and so count twice. */
#define WAIT_KILLABLE (1UL << 5)

typedef enum form {
    UNUSED,
    DESCRIPTOR,
    NAME,    /* relative to the working folder */
    NAME_AT, /* a folder's descriptor, then a name */
    ADDRESS  /* inside a mapping */
} form;

typedef enum effect {
    CHANGES_NAME, /* acts on a symbolic link itself */
    CHANGES_FILE,
    READS,
    OPENS,    /* the flags follow the name */
    OPENS_HOW /* a pointer to them does */
} effect;

typedef struct operand {
    form form;
    unsigned argument;
} operand;

typedef struct kind {
    const char *verb;
    int number;
    effect effect;
    operand files[2];
} kind;

#define ONE(call, verb, effect, form, at)                                                          \
    {                                                                                              \
        verb, SYS_##call, effect,                                                                  \
        {                                                                                          \
            {form, at}, {UNUSED, 0}                                                                \
        }                                                                                          \
    }
#define TWO(call, verb, effect, form, from, to)                                                    \
    {                                                                                              \
        verb, SYS_##call, effect,                                                                  \
        {                                                                                          \
            {form, from},                                                                          \
            {                                                                                      \
                form, to                                                                           \
            }                                                                                      \
        }                                                                                          \
    }

static const kind KINDS[] = {
    ONE(read, "read", READS, DESCRIPTOR, 0),
    ONE(pread64, "read", READS, DESCRIPTOR, 0),
    ONE(readv, "read", READS, DESCRIPTOR, 0),
    ONE(preadv, "read", READS, DESCRIPTOR, 0),
    ONE(preadv2, "read", READS, DESCRIPTOR, 0),
    ONE(getdents64, "list", READS, DESCRIPTOR, 0),
    ONE(close, "close", READS, DESCRIPTOR, 0),
    ONE(mmap, "map", READS, DESCRIPTOR, 4),
    ONE(openat, "open", OPENS, NAME_AT, 0),
#ifdef SYS_openat2
    ONE(openat2, "open", OPENS_HOW, NAME_AT, 0),
#endif
    ONE(write, "write", CHANGES_FILE, DESCRIPTOR, 0),
    ONE(pwrite64, "write", CHANGES_FILE, DESCRIPTOR, 0),
    ONE(writev, "write", CHANGES_FILE, DESCRIPTOR, 0),
    ONE(pwritev, "write", CHANGES_FILE, DESCRIPTOR, 0),
    ONE(pwritev2, "write", CHANGES_FILE, DESCRIPTOR, 0),
    TWO(sendfile, "copy", CHANGES_FILE, DESCRIPTOR, 1, 0),
    TWO(copy_file_range, "copy", CHANGES_FILE, DESCRIPTOR, 0, 2),
    TWO(splice, "copy", CHANGES_FILE, DESCRIPTOR, 0, 2),
    ONE(truncate, "truncate", CHANGES_FILE, NAME, 0),
    ONE(ftruncate, "truncate", CHANGES_FILE, DESCRIPTOR, 0),
    ONE(fallocate, "allocate", CHANGES_FILE, DESCRIPTOR, 0),
    ONE(fsync, "sync", CHANGES_FILE, DESCRIPTOR, 0),
    ONE(fdatasync, "sync", CHANGES_FILE, DESCRIPTOR, 0),
    ONE(sync_file_range, "writeback", CHANGES_FILE, DESCRIPTOR, 0),
    ONE(syncfs, "sync", CHANGES_FILE, UNUSED, 0),
    ONE(sync, "sync", CHANGES_FILE, UNUSED, 0),
    ONE(msync, "sync", CHANGES_FILE, ADDRESS, 0),
    TWO(renameat, "rename", CHANGES_NAME, NAME_AT, 0, 2),
    TWO(renameat2, "rename", CHANGES_NAME, NAME_AT, 0, 2),
    TWO(linkat, "link", CHANGES_NAME, NAME_AT, 0, 2),
    ONE(symlinkat, "symlink", CHANGES_NAME, NAME_AT, 1),
    ONE(unlinkat, "unlink", CHANGES_NAME, NAME_AT, 0),
    ONE(mkdirat, "mkdir", CHANGES_NAME, NAME_AT, 0),
    ONE(mknodat, "create", CHANGES_NAME, NAME_AT, 0),
#ifdef __x86_64__ /* Newer architectures have only the calls above. */
    ONE(getdents, "list", READS, DESCRIPTOR, 0),
    ONE(open, "open", OPENS, NAME, 0),
    ONE(creat, "create", CHANGES_FILE, NAME, 0),
    TWO(rename, "rename", CHANGES_NAME, NAME, 0, 1),
    TWO(link, "link", CHANGES_NAME, NAME, 0, 1),
    ONE(symlink, "symlink", CHANGES_NAME, NAME, 1),
    ONE(unlink, "unlink", CHANGES_NAME, NAME, 0),
    ONE(rmdir, "unlink", CHANGES_NAME, NAME, 0),
    ONE(mkdir, "mkdir", CHANGES_NAME, NAME, 0),
    ONE(mknod, "create", CHANGES_NAME, NAME, 0),
#endif
};
#define KIND_COUNT (sizeof KINDS / sizeof *KINDS)

#define LOAD(field)                                                                                \
    ((struct sock_filter)BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field)))
#define IF_EQUAL(value, then, otherwise)                                                           \
    ((struct sock_filter)BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, (unsigned)(value), then, otherwise))
#define RETURN(action) ((struct sock_filter)BPF_STMT(BPF_RET | BPF_K, action))

int calls_intercept(void)
{
    struct sock_filter code[2 * KIND_COUNT + 32];
    unsigned short length = 0;
    code[length++] = LOAD(arch);
    code[length++] = IF_EQUAL(ARCHITECTURE, 1, 0);
    code[length++] = RETURN(SECCOMP_RET_ALLOW);
    /* Memory that is only allocated is no file, and runtimes ask for it often. */
    code[length++] = LOAD(nr);
    code[length++] = IF_EQUAL(SYS_mmap, 0, 3);
    code[length++] = LOAD(args[4]);
    code[length++] = IF_EQUAL(-1, 0, 1);
    code[length++] = RETURN(SECCOMP_RET_ALLOW);
    /* Nor are the standard streams, over which each request and reply goes. */
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        code[length++] = LOAD(nr);
        code[length++] = IF_EQUAL(stream == STDIN_FILENO ? SYS_read : SYS_write, 0, 3);
        code[length++] = LOAD(args[0]);
        code[length++] = IF_EQUAL(stream, 0, 1);
        code[length++] = RETURN(SECCOMP_RET_ALLOW);
    }
    code[length++] = LOAD(nr);
    code[length++] = IF_EQUAL(SYS_rt_sigaction, 0, 1);
    code[length++] = RETURN(SECCOMP_RET_USER_NOTIF);
    for (size_t i = 0; i < KIND_COUNT; i++) {
        code[length++] = IF_EQUAL(KINDS[i].number, 0, 1);
        code[length++] = RETURN(SECCOMP_RET_USER_NOTIF);
    }
    code[length++] = RETURN(SECCOMP_RET_ALLOW);

    /* Giving up new privileges is what lets a process without root install a filter. */
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)) {
        return -1;
    }
    struct sock_fprog program = {length, code};
    unsigned long flags = SECCOMP_FILTER_FLAG_NEW_LISTENER | SECCOMP_FILTER_FLAG_SPEC_ALLOW;
    long listener = syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags | WAIT_KILLABLE, &program);
    if (listener < 0 && errno == EINVAL) {
        listener = syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, &program);
    }
    return (int)listener;
}

static void find_file(const struct seccomp_notif *waiting, const kind *of, size_t which,
                      file_call *call)
{
    operand file = of->files[which];
    bool follow = of->effect != CHANGES_NAME;
    char *out = call->paths[which];
    int thread = (int)waiting->pid;
    const __u64 *argument = &waiting->data.args[file.argument];
    switch (file.form) {
    case UNUSED:
        out[0] = '\0';
        break;
    case DESCRIPTOR:
        paths_of_descriptor(thread, (int)argument[0], out);
        break;
    case NAME:
        paths_of_name(thread, AT_FDCWD, argument[0], follow, out);
        break;
    case NAME_AT:
        paths_of_name(thread, (int)argument[0], argument[1], follow, out);
        break;
    case ADDRESS:
        paths_of_mapping(thread, argument[0], out, &call->inode, &call->offset);
        break;
    }
}

static void describe_open(const struct seccomp_notif *waiting, const kind *opening, file_call *call)
{
    uint64_t flags = waiting->data.args[opening->files[0].form == NAME_AT ? 2 : 1];
    if (opening->effect == OPENS_HOW &&
        !paths_peek((int)waiting->pid, flags, &flags, sizeof flags)) {
        flags = 0;
    }
    if (access(call->paths[0], F_OK)) {
        call->changes = flags & O_CREAT;
        call->verb = call->changes ? "create" : "open";
    } else {
        call->changes = flags & O_TRUNC;
        call->verb = call->changes ? "truncate" : "open";
    }
}

static const kind *kind_of(const struct seccomp_notif *waiting)
{
    for (const kind *each = KINDS; each < KINDS + KIND_COUNT; each++) {
        if (each->number == waiting->data.nr) {
            return each;
        }
    }
    return NULL;
}

bool calls_describe(const struct seccomp_notif *waiting, file_call *call)
{
    const kind *found = kind_of(waiting);
    if (!found) {
        return false;
    }
    call->verb = found->verb;
    call->changes = found->effect != READS;
    call->everywhere = found->files[0].form == UNUSED;
    call->inode = 0;
    call->offset = call->length = 0;
    find_file(waiting, found, 0, call);
    find_file(waiting, found, 1, call);
    if (found->effect == OPENS || found->effect == OPENS_HOW) {
        describe_open(waiting, found, call);
    }
    return true;
}

void calls_add_details(const struct seccomp_notif *waiting, file_call *call)
{
    const kind *found = kind_of(waiting);
    operand changed = found->files[found->files[1].form != UNUSED];
    const __u64 *argument = waiting->data.args;
    struct stat file;
    call->syncs = strcmp(call->verb, "sync") == 0;
    call->needs_space = strcmp(call->verb, "create") == 0 || strcmp(call->verb, "mkdir") == 0 ||
                        strcmp(call->verb, "link") == 0 || strcmp(call->verb, "symlink") == 0;
    if (changed.form == ADDRESS) {
        call->length = (long long)argument[1];
        call->syncs = argument[2] & MS_SYNC;
        call->verb = call->syncs ? "sync" : "writeback";
    } else if (changed.form == DESCRIPTOR && call->changes) {
        writes_describe(waiting, (int)argument[changed.argument], call);
    } else if (call->changes && stat(call->paths[0], &file) == 0) {
        call->inode = file.st_ino;
    }
}
