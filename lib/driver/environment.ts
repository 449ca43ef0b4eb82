import { homedir } from "node:os";
import { join } from "node:path";
import type { Size } from "../core/host.ts";

/** These say where tools are, so a command needs them to work as it did when it was typed. */
const PASSED_ON = [
  "PATH",
  "LD_LIBRARY_PATH",
  "JAVA_HOME",
  "CLASSPATH",
  "PYTHONPATH",
  "PYENV_VERSION",
  "VIRTUAL_ENV",
  "NODE_PATH",
  "QEMU_LD_PREFIX",
  "SystemRoot",
];

export function cacheFolder(): string {
  const named = Deno.env.get("XDG_CACHE_HOME");
  if (named?.startsWith("/")) return named;
  if (Deno.build.os === "darwin") return join(homedir(), "Library", "Caches");
  return Deno.env.get("LOCALAPPDATA") ?? join(homedir(), ".cache");
}

/** Tools that keep their packages under the real home would fetch them again for each run. */
function toolFolders(): Record<string, string> {
  const home = homedir();
  return {
    DENO_DIR: join(cacheFolder(), "deno"),
    PYTHONUSERBASE: join(home, ".local"),
    CARGO_HOME: join(home, ".cargo"),
    RUSTUP_HOME: join(home, ".rustup"),
  };
}

/** The same for every run, whoever starts it and wherever. */
export function fixedEnvironment(folder: string, terminal?: Size): Record<string, string> {
  const env = toolFolders();
  for (const name of [...PASSED_ON, ...Object.keys(env)]) {
    const value = Deno.env.get(name);
    if (value !== undefined) env[name] = value;
  }
  return {
    ...env,
    HOME: folder,
    PWD: folder,
    USER: "player",
    LOGNAME: "player",
    TZ: "UTC",
    LANG: Deno.build.os === "darwin" ? "en_US.UTF-8" : "C.UTF-8",
    TERM: terminal ? "xterm-256color" : "dumb",
    // Python would leave its cache beside the program, and the others would look for updates.
    PYTHONDONTWRITEBYTECODE: "1",
    DENO_NO_UPDATE_CHECK: "1",
    NO_UPDATE_NOTIFIER: "1",
  };
}
