#include "processes.h"

#include "paths.h"

#include <dirent.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

static long parent_of(long process)
{
    char text[256];
    (void)snprintf(text, sizeof text, "/proc/%ld/stat", process);
    FILE *status = fopen(text, "re");
    if (!status) {
        return 0;
    }
    text[fread(text, 1, sizeof text - 1, status)] = '\0';
    (void)fclose(status);
    const char *name_end = strrchr(text, ')'); /* The state follows, and then the parent. */
    return name_end ? strtol(name_end + strlen(") S"), NULL, 10) : 0;
}

static void kill_children(void)
{
    DIR *all = opendir("/proc");
    if (!all) {
        return;
    }
    for (const struct dirent *each = readdir(all); each; each = readdir(all)) {
        long process = strtol(each->d_name, NULL, 10);
        if (process > 0 && parent_of(process) == getpid()) {
            (void)kill((pid_t)process, SIGKILL);
        }
    }
    (void)closedir(all);
}

void processes_kill_all(void)
{
    /* A child that dies hands its own children to us. */
    while (waitpid(-1, NULL, WNOHANG) >= 0) {
        kill_children();
        (void)waitpid(-1, NULL, 0);
    }
}

void processes_restart_after_signals(const struct seccomp_notif *waiting)
{
    struct {
        uint64_t handler;
        uint64_t flags;
    } action; /* How the kernel's struct sigaction begins. */
    uint64_t address = waiting->data.args[1];
    if (waiting->data.nr != SYS_rt_sigaction ||
        !paths_peek((int)waiting->pid, address, &action, sizeof action) ||
        action.handler <= (uintptr_t)SIG_IGN || action.flags & SA_RESTART) {
        return;
    }
    action.flags |= SA_RESTART;
    struct iovec ours = {&action, sizeof action};
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    struct iovec theirs = {(void *)(uintptr_t)address, sizeof action};
    (void)process_vm_writev((int)waiting->pid, &ours, 1, &theirs, 1, 0);
}
