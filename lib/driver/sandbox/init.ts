// The first process of every sandbox. It sets the user and the limits, and starts the command.

import { rmdirSync } from "node:fs";
import { join } from "node:path";
import { MB } from "../../hosts/files.ts";
import { killedBy } from "../child.ts";
import { compiledOnce } from "../compile_c.ts";
import type { Exit } from "../stop.ts";
import { LIMITS } from "./limits.ts";

export const NOBODY = 65534;
export const USER_LIMITS = "/proc/sys/user";
/** The list of users and the list of groups, which /etc links to. */
export const ACCOUNTS = { passwd: "/tmp/.passwd", group: "/tmp/.group" } as const;
/** A folder that is made when a status only looks like a signal. */
const EXITED = ".reprise-exited";
const LAST_SIGNAL = 64;

const SOURCE = String.raw`#define _GNU_SOURCE
#include <err.h>
#include <fcntl.h>
#include <grp.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define MUST(call) if ((call) < 0) err(126, #call)
#define WRITE(path, ...) dprintf(open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0644), __VA_ARGS__)

// The kernel does not limit root's processes. In a user namespace of its own, each sandbox has its
// own count of them. It may make no further one, in which it could mount memory without limit.
static void become_nobody(void) {
  MUST(setgroups(0, NULL));
  MUST(setgid(${NOBODY}));
  MUST(setuid(${NOBODY}));
  MUST(prctl(PR_SET_DUMPABLE, 1));
  MUST(unshare(CLONE_NEWUSER));
  MUST(WRITE("/proc/self/setgroups", "deny"));
  MUST(WRITE("/proc/self/uid_map", "${NOBODY} ${NOBODY} 1"));
  MUST(WRITE("/proc/self/gid_map", "${NOBODY} ${NOBODY} 1"));
  MUST(WRITE("${USER_LIMITS}/max_user_namespaces", "0"));
}

static void limit(int resource, rlim_t usual, rlim_t most) {
  struct rlimit old;
  getrlimit(resource, &old);
  if (most > old.rlim_max) most = old.rlim_max;
  MUST(setrlimit(resource, &(struct rlimit){usual < most ? usual : most, most}));
}

static void run(char **command) {
  // Should the machine run out of memory, the kernel kills this first.
  WRITE("/proc/self/oom_score_adj", "1000");
  if (getuid() == 0) become_nobody();
  char home[4096];
  WRITE("${ACCOUNTS.passwd}", "player:x:%d:%d:player:%s:/bin/sh\n", getuid(), getgid(),
        getcwd(home, sizeof home));
  WRITE("${ACCOUNTS.group}", "player:x:%d:\n", getgid());
  limit(RLIMIT_STACK, ${8 * MB}, ${LIMITS.stackMb * MB});
  limit(RLIMIT_NPROC, ${LIMITS.threads}, ${LIMITS.threads});
  limit(RLIMIT_FSIZE, ${LIMITS.fileMb * MB}, ${LIMITS.fileMb * MB});
  limit(RLIMIT_CPU, ${LIMITS.cpuSeconds}, ${LIMITS.cpuSeconds});
  limit(RLIMIT_NOFILE, 1024, 1024);
  limit(RLIMIT_CORE, 0, 0);
  // Ctrl-C is for the command alone. It would end bubblewrap before the command could answer.
  if (isatty(0) && setpgid(0, 0) == 0) {
    signal(SIGTTOU, SIG_IGN);
    tcsetpgrp(0, getpgrp());
    signal(SIGTTOU, SIG_DFL);
  }
  execvp(command[0], command);
  err(127, "%s", command[0]);
}

int main(int count, char **words) {
  // Everything in the sandbox dies with this process, and this one with bubblewrap.
  MUST(prctl(PR_SET_PDEATHSIG, SIGKILL));
  int status, child = fork();
  MUST(child);
  if (child == 0) run(words + 1);
  while (wait(&status) != child) continue;
  if (WIFSIGNALED(status)) return 128 + WTERMSIG(status);
  status = WEXITSTATUS(status);
  if (status > 128 && status <= 128 + ${LAST_SIGNAL}) mkdir("${EXITED}", 0755);
  return status;
}
`;

export function initProgram(): string {
  return compiledOnce({ "init.c": SOURCE }, []);
}

/** How the command in a sandbox on this folder ended. A sandbox turns a signal into a status. */
export function exitInSandbox(exit: Exit, folder: string): Exit {
  const signal = exit.kind === "exited" ? exit.status - 128 : 0;
  if (signal <= 0 || signal > LAST_SIGNAL) return exit;
  try {
    rmdirSync(join(folder, EXITED));
    return exit;
  } catch {
    return killedBy(signal);
  }
}
