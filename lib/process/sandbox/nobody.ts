// The kernel does not limit root's processes, so inside a sandbox root becomes the user nobody.

import { walk } from "../../hosts/files.ts";

const NOBODY = 65534;
const USER_LIMITS = "/proc/sys/user";

/** Bubblewrap's flags for the rights that root needs to enter nobody's folder and change user. */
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

/** Makes the user nobody the owner of a folder, and of all that it holds. */
export function giveToNobody(folder: string): void {
  if (Deno.lstatSync(folder).uid === NOBODY) return;
  // Changing the owner of a link would change that of its target.
  const inside = walk(folder).filter(({ isSymlink }) => !isSymlink).map(({ path }) => path);
  for (const path of [folder, ...inside]) Deno.chownSync(path, NOBODY, NOBODY);
}
