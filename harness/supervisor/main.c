/* The supervisor runs a command, and holds its file calls for as long as the harness says.
 *
 *     retcon-supervisor SOCKET COMMAND...    ends as the command does
 *     retcon-supervisor                      status 0 if this system allows that, or else says why
 *
 * SOCKET is the descriptor of a SOCK_SEQPACKET socket. The harness sends:
 *
 *     cFOLDER   hold each call that changes something under the folder
 *     aFOLDER   hold those that open and read as well
 *     n         hold no more calls
 *     k         kill the command and all that it has started
 *     gCALL     let a held call go on
 *     eCALLN    make it fail with errno N
 *     sCALLN    make it write only its first N bytes, or else fail with ENOSPC
 *
 * For each call that it holds, the supervisor sends CALL, which is the kernel's struct
 * seccomp_notif, and then text: the thread and the numbers of a file_call, its verb and its two
 * paths, with a NUL between these four. All other calls go on at once.
 */
#include "calls.h"
#include "processes.h"
#include "writes.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

/* Since Linux 6.6: caller and listener hand one processor back and forth, which is much faster. */
#define SET_LISTENER_FLAGS SECCOMP_IOW(4, __u64)
#define WAKE_ON_THIS_PROCESSOR 1UL

#define CANNOT_SUPERVISE 125
#define CANNOT_RUN 127

typedef struct supervisor {
    int listener;
    int harness;
    pid_t child;
    char holding; /* the letter of the last order: c, a or n */
    char folder[PATH_MAX];
} supervisor;

static _Noreturn void fail(const char *what)
{
    perror(what);
    _exit(CANNOT_SUPERVISE);
}

/* Sends a descriptor over the socket or, given -1, receives one. */
static int pass_descriptor(int socket, int descriptor)
{
    char byte = 0;
    struct iovec data = {&byte, 1};
    _Alignas(struct cmsghdr) char space[CMSG_SPACE(sizeof descriptor)] = {0};
    struct msghdr message = {
        .msg_iov = &data, .msg_iovlen = 1, .msg_control = space, .msg_controllen = sizeof space};
    struct cmsghdr *header = (struct cmsghdr *)space;
    if (descriptor >= 0) {
        header->cmsg_len = CMSG_LEN(sizeof descriptor);
        header->cmsg_level = SOL_SOCKET;
        header->cmsg_type = SCM_RIGHTS;
        memcpy(CMSG_DATA(header), &descriptor, sizeof descriptor);
        return (int)sendmsg(socket, &message, 0);
    }
    if (recvmsg(socket, &message, 0) > 0) {
        memcpy(&descriptor, CMSG_DATA(header), sizeof descriptor);
    }
    return descriptor;
}

/* Forks a child whose calls wait for us, and returns in both. The supervisor is the parent, since
 * many systems let a process read only its descendants' memory. */
static void fork_intercepted(supervisor *self)
{
    int pair[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, pair)) {
        fail("socketpair");
    }
    (void)prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0);
    self->child = fork();
    if (self->child < 0) {
        fail("fork");
    }
    if (self->child == 0) {
        int listener = calls_intercept();
        if (listener < 0) {
            fail("seccomp with a listener is not allowed");
        }
        (void)pass_descriptor(pair[1], listener);
        return;
    }
    close(pair[1]);
    self->listener = pass_descriptor(pair[0], -1);
    close(pair[0]);
    if (self->listener < 0) {
        (void)waitpid(self->child, NULL, 0);
        _exit(CANNOT_SUPERVISE); /* The child has said why. */
    }
    (void)ioctl(self->listener, SET_LISTENER_FLAGS, WAKE_ON_THIS_PROCESSOR);
}

static int let_go(const supervisor *self, __u64 id)
{
    struct seccomp_notif_resp answer = {.id = id, .flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE};
    return ioctl(self->listener, SECCOMP_IOCTL_NOTIF_SEND, &answer);
}

static void answer_call(const supervisor *self, const char *order)
{
    struct seccomp_notif waiting;
    memcpy(&waiting, order + 1, sizeof waiting);
    if (order[0] == 'g') {
        (void)let_go(self, waiting.id);
        return;
    }
    long number = strtol(order + 1 + sizeof waiting, NULL, 10);
    struct seccomp_notif_resp answer = {.id = waiting.id, .error = (int)-number};
    if (order[0] == 's') {
        answer.val = writes_cut_short(&waiting, (size_t)number);
        answer.error = answer.val > 0 ? 0 : -ENOSPC;
    }
    (void)ioctl(self->listener, SECCOMP_IOCTL_NOTIF_SEND, &answer);
}

static void take_orders(supervisor *self)
{
    char order[PATH_MAX];
    ssize_t length = 0;
    while ((length = recv(self->harness, order, sizeof order - 1, MSG_DONTWAIT)) > 0) {
        order[length] = '\0';
        if (order[0] == 'k') {
            processes_kill_all();
            (void)raise(SIGKILL);
        } else if (strchr("ges", order[0])) {
            answer_call(self, order);
        } else {
            self->holding = order[0];
            memcpy(self->folder, order + 1, (size_t)length);
        }
    }
    if (length == 0 || errno != EAGAIN) {
        /* The harness has died, so nobody would let a held call go, or end the command. */
        processes_kill_all();
        _exit(CANNOT_SUPERVISE);
    }
}

static bool is_watched(const supervisor *self, const char *path)
{
    size_t length = strlen(self->folder);
    return strncmp(path, self->folder, length) == 0 && (path[length] == '/' || !path[length]);
}

/* Returns whether the harness has been told of the call, and so will let it go. */
static bool hold(const supervisor *self, const struct seccomp_notif *waiting)
{
    file_call call;
    if (self->holding == 'n' || !calls_describe(waiting, &call) ||
        !(call.changes || self->holding == 'a') ||
        !(call.everywhere || is_watched(self, call.paths[0]) || is_watched(self, call.paths[1]))) {
        return false;
    }
    calls_add_details(waiting, &call);
    char news[2 * PATH_MAX + 256];
    memcpy(news, waiting, sizeof *waiting);
    int length = (int)sizeof *waiting;
    length += snprintf(news + length, sizeof news - sizeof *waiting,
                       "%u %llu %lld %lld %d %d%c%s%c%s%c%s", waiting->pid, call.inode, call.offset,
                       call.length, call.syncs, call.needs_space, 0, call.verb, 0, call.paths[0], 0,
                       call.paths[1]);
    return send(self->harness, news, (size_t)length, MSG_NOSIGNAL) == length;
}

static void end_if_child_has(const supervisor *self, int signals)
{
    struct signalfd_siginfo received;
    int status = 0;
    pid_t ended = 0;
    if (read(signals, &received, sizeof received) < 0) {
        return;
    }
    while ((ended = waitpid(-1, &status, WNOHANG)) != self->child) {
        if (ended <= 0) {
            return;
        }
    }
    processes_kill_all(); /* Without us, they could make no file call. */
    if (WIFSIGNALED(status)) {
        (void)setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        (void)signal(WTERMSIG(status), SIG_DFL);
        (void)raise(WTERMSIG(status));
    }
    _exit(WEXITSTATUS(status));
}

static _Noreturn void supervise(supervisor *self, const sigset_t *child_ended)
{
    /* The pipes are the command's alone, and it needs us while it tidies up after a signal. */
    close(STDIN_FILENO);
    close(STDOUT_FILENO);
    (void)signal(SIGTERM, SIG_IGN);
    int signals = signalfd(-1, child_ended, 0);
    struct pollfd sources[] = {
        {self->listener, POLLIN, 0}, {self->harness, POLLIN, 0}, {signals, POLLIN, 0}};
    for (;;) {
        if (poll(sources, 3, -1) < 0) {
            continue;
        }
        struct seccomp_notif waiting = {0};
        bool called = sources[0].revents & POLLIN &&
                      ioctl(self->listener, SECCOMP_IOCTL_NOTIF_RECV, &waiting) == 0;
        /* An order that was sent before the call was made applies to it. */
        take_orders(self);
        if (called && !hold(self, &waiting)) {
            processes_restart_after_signals(&waiting);
            (void)let_go(self, waiting.id);
        }
        if (sources[0].revents & POLLHUP) {
            sources[0].fd = -1;
        }
        if (sources[2].revents) {
            end_if_child_has(self, signals);
        }
    }
}

/* Holds one call of a child, reads its path and lets it go: all that supervising needs. */
static int try_system(supervisor *self)
{
    fork_intercepted(self);
    if (self->child == 0) {
        _exit(open("/proc", O_RDONLY) < 0);
    }
    struct seccomp_notif waiting = {0};
    file_call call;
    const char *problem = NULL;
    if (ioctl(self->listener, SECCOMP_IOCTL_NOTIF_RECV, &waiting)) {
        problem = "a seccomp listener receives no calls";
    } else if (!calls_describe(&waiting, &call) || strcmp(call.paths[0], "/proc") != 0) {
        problem = "reading a child's memory (process_vm_readv) is not allowed";
    } else if (let_go(self, waiting.id)) {
        problem = "letting a held call go on needs Linux 5.5";
    }
    (void)kill(self->child, SIGKILL);
    (void)waitpid(self->child, NULL, 0);
    if (problem) {
        (void)fprintf(stderr, "%s\n", problem);
    }
    return problem ? CANNOT_SUPERVISE : 0;
}

int main(int count, char **arguments)
{
    supervisor self = {.holding = 'n'};
    if (count < 3) {
        return try_system(&self);
    }
    self.harness = (int)strtol(arguments[1], NULL, 10);
    sigset_t child_ended;
    sigset_t inherited;
    sigemptyset(&child_ended);
    sigaddset(&child_ended, SIGCHLD);
    sigprocmask(SIG_BLOCK, &child_ended, &inherited);
    fork_intercepted(&self);
    if (self.child != 0) {
        supervise(&self, &child_ended);
    }
    close(self.harness);
    sigprocmask(SIG_SETMASK, &inherited, NULL);
    /* NOLINTNEXTLINE(clang-analyzer-optin.taint.GenericTaint): running it is the point. */
    execvp(arguments[2], arguments + 2);
    perror(arguments[2]);
    return CANNOT_RUN;
}
