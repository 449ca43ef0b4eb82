// Why bubblewrap does not start on the systems where that is usual, and what to do.

import { isPresent } from "../../hosts/files.ts";
import { readProcFile } from "../linux/threads.ts";

const APPARMOR = "/proc/sys/kernel/apparmor_restrict_unprivileged_userns";
const PROFILE = "/etc/apparmor.d/bwrap";

export interface SystemFiles {
  read(path: string): string | undefined;
  has(path: string): boolean;
}

export function sandboxRemedy(
  bwrap: string,
  { read, has }: SystemFiles = { read: readProcFile, has: isPresent },
): string {
  // The kernel of WSL 2 spells it with a small m.
  if (read("/proc/sys/kernel/osrelease")?.includes("Microsoft")) {
    return 'WSL 1 has no namespaces; in PowerShell, run "wsl --set-version DISTRIBUTION 2"';
  }
  if (has("/.dockerenv") || has("/run/.containerenv")) {
    const options = ["seccomp", "apparmor", "systempaths"]
      .map((name) => `--security-opt ${name}=unconfined`);
    return "a container may not make namespaces, unless docker run is given " +
      `"--cap-add SYS_ADMIN --cap-add NET_ADMIN ${options.join(" ")}"`;
  }
  if (read(APPARMOR)?.trim() === "1") {
    return "AppArmor refuses it user namespaces, as on Ubuntu 24.04; allow them with " +
      `"echo 'abi <abi/4.0>, profile bwrap ${bwrap} flags=(unconfined) { userns, }' | ` +
      `sudo tee ${PROFILE} && sudo apparmor_parser -r ${PROFILE}"`;
  }
  return 'users must be allowed to make namespaces; see "sysctl user.max_user_namespaces"';
}
