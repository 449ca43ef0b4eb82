/** Signals a process with all of its group. Windows has no groups, so there it goes alone. */
export function signalGroup(pid: number | undefined, signal: Deno.Signal): void {
  try {
    if (pid) Deno.kill(Deno.build.os === "windows" ? pid : -pid, signal);
  } catch {
    // Nothing was left to signal.
  }
}
