// Runs commands in a cell, one after another, each within the limits. When one ends, it kills all
// that the command left running. In a sandbox it is the first process. See cell.ts for the other
// side of its standard streams, which are one socket that keeps messages apart.
//
//   usage:    supervisor USER
//   request:  the command's three streams, and these strings: "fixed" or "random" for its
//             addresses, the number of its words, the words, and its environment
//   request:  anything with no streams, to stop the command
//   answers:  "ready"; "ended WAIT_STATUS LEFT_TRACES"; or the words of an error, which is final

#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <grp.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/msg.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/sem.h>
#include <sys/shm.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

// enclosure.ts defines these from limits.ts.
#ifndef MOST_THREADS
#define MOST_THREADS 1
#define MOST_STACK_MB 1
#define MOST_FILE_MB 1
#define MOST_CPU_SECONDS 1
#endif

#define MB (1 << 20)
#define STREAMS 3
#define LONGEST_REQUEST MB

static int driver, is_in_sandbox;
static uid_t user;

static void fail(const char *action) {
  dprintf(driver, "%s: %s", action, strerror(errno));
  _exit(126);
}

#define MUST(call) \
  if ((call) < 0) fail(#call)

#define WRITE(path, ...) \
  ({ \
    int file = open(path, O_WRONLY | O_CREAT, 0644), length = dprintf(file, __VA_ARGS__); \
    if (file >= 0) close(file); \
    length; \
  })

static void change_user(void) {
  MUST(setgroups(0, NULL));
  MUST(setgid(user));
  MUST(setuid(user));
  MUST(prctl(PR_SET_DUMPABLE, 1));
}

// The kernel does not limit root's processes. In a user namespace of its own, each sandbox has its
// own count of them. It may make no further one, in which it could mount memory without limit.
static void leave_root(void) {
  change_user();
  MUST(unshare(CLONE_NEWUSER));
  MUST(WRITE("/proc/self/setgroups", "deny"));
  MUST(WRITE("/proc/self/uid_map", "%d %d 1", user, user));
  MUST(WRITE("/proc/self/gid_map", "%d %d 1", user, user));
  MUST(WRITE("/proc/sys/user/max_user_namespaces", "0"));
}

static void settle_in_sandbox(void) {
  if (getuid() == 0) leave_root();
  // Everything in the sandbox dies with this process, and this one with bubblewrap.
  MUST(prctl(PR_SET_PDEATHSIG, SIGKILL));
  // /etc links to these.
  char home[4096];
  MUST(WRITE("/tmp/.passwd", "player:x:%d:%d:player:%s:/bin/sh\n", getuid(), getgid(),
             getcwd(home, sizeof home)));
  MUST(WRITE("/tmp/.group", "player:x:%d:\n", getgid()));
  // The commands have the same user, and must not be able to trace this process.
  MUST(prctl(PR_SET_DUMPABLE, 0));
}

static uint64_t hash;

static void add_to_hash(uint64_t value) { hash = (hash ^ value) * 0x100000001b3; }

static int hash_entry(const char *path, const struct stat *file, int kind, struct FTW *place) {
  (void)place;
  while (*path) add_to_hash(*path++);
  add_to_hash(file->st_mode);
  // A folder's time moves with a temporary file that has been removed again.
  if (kind != FTW_D) add_to_hash(file->st_size), add_to_hash(file->st_ctim.tv_nsec);
  return 0;
}

// Stands for what a command can leave behind in a sandbox, outside the folder that the driver
// empties.
static uint64_t hash_of_traces(void) {
  hash = 1;
  add_to_hash(nftw("/tmp", hash_entry, 16, FTW_PHYS | FTW_MOUNT));
  struct shm_info memory = {0};
  struct msginfo queues = {0};
  struct seminfo semaphores = {0};
  shmctl(0, SHM_INFO, (void *)&memory);
  msgctl(0, MSG_INFO, (void *)&queues);
  semctl(0, 0, SEM_INFO, &semaphores);
  add_to_hash(memory.used_ids + queues.msgpool + semaphores.semusz);
  return hash;
}

static void limit(int resource, rlim_t usual, rlim_t most) {
  struct rlimit old;
  getrlimit(resource, &old);
  if (most > old.rlim_max) most = old.rlim_max;
  MUST(setrlimit(resource, &(struct rlimit){usual < most ? usual : most, most}));
}

// Splits a request into its strings. The words and the environment each end in a null pointer.
static char **strings_of(char *request, size_t length) {
  size_t count = 0;
  for (size_t at = 0; at < length; at++) count += request[at] == '\0';
  char **strings = calloc(count + 2, sizeof *strings), **next = strings;
  for (char *string = request; string < request + length; string += strlen(string) + 1) {
    *next++ = string;
    if (next - strings > 2 && next - strings == 2 + atoi(strings[1])) next++;
  }
  return strings;
}

static void become_command(char **strings, const int streams[STREAMS]) {
  char **words = strings + 2;
  MUST(prctl(PR_SET_DUMPABLE, 1));
  // Should the machine run out of memory, the kernel kills this first.
  WRITE("/proc/self/oom_score_adj", "1000");
  MUST(setsid());
  for (int fd = 0; fd < STREAMS; fd++) MUST(dup2(streams[fd], fd));
  if (isatty(0)) MUST(ioctl(0, TIOCSCTTY, 0));
  limit(RLIMIT_STACK, 8 * MB, MOST_STACK_MB * MB);
  limit(RLIMIT_NPROC, MOST_THREADS, MOST_THREADS);
  limit(RLIMIT_FSIZE, MOST_FILE_MB * MB, MOST_FILE_MB * MB);
  // At the first of these the signal is SIGXCPU, which can be told from a kill by the machine.
  limit(RLIMIT_CPU, MOST_CPU_SECONDS, MOST_CPU_SECONDS + 1);
  limit(RLIMIT_NOFILE, 1024, 1024);
  limit(RLIMIT_CORE, 0, 0);
  if (!is_in_sandbox) change_user();
  MUST(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0));
  if (strcmp(strings[0], "fixed") == 0) personality(personality(0xffffffff) | ADDR_NO_RANDOMIZE);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, NULL);
  environ = words + atoi(strings[1]) + 1;
  execvp(words[0], words);
  if (errno == ENOMEM || errno == EAGAIN || errno == ETXTBSY) fail("exec");
  dprintf(STDERR_FILENO, "%s: %s\n", words[0], strerror(errno));
  _exit(127);
}

static void kill_children(void) {
  if (is_in_sandbox) return (void)kill(-1, SIGKILL);
  FILE *children = fopen("/proc/thread-self/children", "re");
  if (!children) fail("listing processes");
  for (int child; fscanf(children, "%d", &child) == 1;) kill(child, SIGKILL);
  fclose(children);
}

// Waits until the command ends, or the driver wants it stopped or has gone. Then nothing is left of
// it: orphans become our children, and are killed in their turn.
static int wait_for(pid_t command, int signals) {
  struct pollfd events[] = {{signals, POLLIN, 0}, {driver, POLLIN, 0}};
  int result = -1, status;
  pid_t ended;
  while (result < 0 && poll(events, 2, -1) > 0 && !events[1].revents) {
    struct signalfd_siginfo signal;
    MUST(read(signals, &signal, sizeof signal));
    while ((ended = waitpid(-1, &status, WNOHANG)) > 0) {
      if (ended == command) result = status;
    }
  }
  do {
    kill_children();
    if ((ended = wait(&status)) == command && result < 0) result = status;
  } while (ended > 0);
  return result;
}

int main(int count, char **words) {
  if (count != 2) return 2;
  user = atoi(words[1]);
  is_in_sandbox = getpid() == 1;
  MUST(driver = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, STREAMS));
  if (is_in_sandbox) settle_in_sandbox();
  MUST(prctl(PR_SET_CHILD_SUBREAPER, 1));
  sigset_t blocked;
  sigemptyset(&blocked);
  sigaddset(&blocked, SIGCHLD);
  int signals = signalfd(-1, &blocked, SFD_CLOEXEC);
  MUST(signals);
  sigaddset(&blocked, SIGPIPE);
  sigprocmask(SIG_BLOCK, &blocked, NULL);
  uint64_t no_traces = is_in_sandbox ? hash_of_traces() : 0;
  dprintf(STDOUT_FILENO, "ready");

  while (1) {
    static char request[LONGEST_REQUEST];
    struct {
      struct cmsghdr header;
      int streams[STREAMS];
    } passed = {0};
    struct msghdr message = {.msg_iov = &(struct iovec){request, sizeof request},
                             .msg_iovlen = 1,
                             .msg_control = &passed,
                             .msg_controllen = sizeof passed};
    ssize_t length = recvmsg(driver, &message, MSG_CMSG_CLOEXEC);
    if (length <= 0) return 0;
    if (message.msg_controllen == 0) continue;
    pid_t command = fork();
    MUST(command);
    if (command == 0) become_command(strings_of(request, length), passed.streams);
    for (int fd = 0; fd < STREAMS; fd++) close(passed.streams[fd]);
    int status = wait_for(command, signals);
    dprintf(driver, "ended %d %d", status, !is_in_sandbox || hash_of_traces() != no_traces);
  }
}
