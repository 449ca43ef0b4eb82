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
    return "WSL 1 has no namespaces. Convert it in PowerShell:\n  wsl --set-version DISTRIBUTION 2";
  }
  if (has("/.dockerenv") || has("/run/.containerenv")) {
    return "This container may not make namespaces. Start it with these flags of docker run:\n  " +
      "--cap-add SYS_ADMIN --cap-add NET_ADMIN" +
      ["seccomp", "apparmor", "systempaths"].map((name) => ` --security-opt ${name}=unconfined`)
        .join("");
  }
  if (read(APPARMOR)?.trim() === "1") {
    return "AppArmor keeps user namespaces from it, as on Ubuntu 24.04. To allow them:\n" +
      `  echo 'abi <abi/4.0>, profile bwrap ${bwrap} flags=(unconfined) { userns, }' | ` +
      `sudo tee ${PROFILE}\n  sudo apparmor_parser -r ${PROFILE}`;
  }
  return "It needs a kernel that lets users make namespaces. See: sysctl user.max_user_namespaces";
}
