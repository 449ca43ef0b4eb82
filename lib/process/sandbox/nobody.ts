// The kernel does not limit root's processes, so inside a sandbox root becomes nobody.

import { join } from "node:path";

const NOBODY = 65534;
const USER_LIMITS = "/proc/sys/user";

/** Bubblewrap's flags for what root needs until then, which includes entering nobody's folder. */
export const AS_ROOT: readonly string[] = [
  ...["--cap-drop", "ALL", "--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"],
  ...["--cap-add", "CAP_DAC_OVERRIDE", "--bind", USER_LIMITS, USER_LIMITS],
];

/**
 * In a user namespace of its own, each sandbox has its own count of processes. It may make no
 * further one, in which it could mount memory without limit.
 */
export const BECOME_NOBODY: readonly string[] = [
  ...["/usr/bin/setpriv", `--reuid=${NOBODY}`, `--regid=${NOBODY}`, "--clear-groups"],
  ...["/usr/bin/unshare", `--map-user=${NOBODY}`, `--map-group=${NOBODY}`, "--keep-caps"],
  ...["/bin/sh", "-c", `echo 0 > ${USER_LIMITS}/max_user_namespaces && exec "$@"`, "sh"],
  ...["/usr/bin/setpriv", "--inh-caps=-all", "--ambient-caps=-all"],
];

/** Lets nobody write to a folder, and to all that it holds. */
export function handOver(path: string): void {
  const { isSymlink, isDirectory, uid } = Deno.lstatSync(path);
  if (isSymlink || uid === NOBODY) return;
  Deno.chownSync(path, NOBODY, NOBODY);
  for (const { name } of isDirectory ? Deno.readDirSync(path) : []) handOver(join(path, name));
}
