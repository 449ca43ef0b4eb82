// Confines programs in a sandbox: no network, the system's files to read, one folder to write.

import { lstatSync, readdirSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { dirname } from "node:path";
import { UserError } from "../../core/errors.ts";
import { isPresent, isWithin, MB } from "../../hosts/files.ts";
import { type CellPlan, type Enclose, supervisorProgram } from "./enclosure.ts";
import { LIMITS } from "./limits.ts";
import { sandboxRemedy } from "./remedy.ts";
import { findTool, searchPathOf } from "./tools.ts";

const NOBODY = 65534;
const SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64"];
const ETC_SHOWN = /^(alternatives|ld\.so\.cache|terminfo)$/;
const ETC_OF_TOOLS = /^(ld\.so\.conf.*|java.*|python.*)$/;
const NAMESPACES = ["ipc", "pid", "net", "uts", "cgroup-try"].map((kind) => `--unshare-${kind}`);
/** The rights that root needs to enter nobody's folder, change user, and limit that user. */
const AS_ROOT = [
  ...["--cap-drop", "ALL", "--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"],
  ...["--cap-add", "CAP_DAC_OVERRIDE", "--bind", "/proc/sys/user", "/proc/sys/user"],
];
const SUPERVISOR = "/init";

/** The folders above a mount are made first, or bubblewrap would close them to other users. */
function mount(how: string, path: string, from: string = path): string[] {
  return ["--dir", dirname(path), how, from, path];
}

function settingsMounts(names: RegExp): string[] {
  return readdirSync("/etc").filter((name) => names.test(name))
    .flatMap((name) => mount("--ro-bind-try", `/etc/${name}`));
}

function systemMounts(): string[] {
  return [
    ...SYSTEM.filter(isPresent).flatMap((path) =>
      lstatSync(path).isSymbolicLink()
        ? ["--symlink", readlinkSync(path), path]
        : ["--ro-bind", path, path]
    ),
    ...settingsMounts(ETC_SHOWN),
    // The supervisor writes these.
    ...["passwd", "group"].flatMap((name) => ["--symlink", `/tmp/.${name}`, `/etc/${name}`]),
    ...["--proc", "/proc", "--dev", "/dev"],
  ];
}

/** The mounts that show and hide what a plan says. A deeper one wins, and each slows the start. */
function plannedMounts({ view, home, pin }: CellPlan): string[] {
  const { readable = [], tools = [], hidden = [] } = view;
  const needs = pin ? [pin.library, pin.state] : [];
  const wanted = new Set([...tools.flatMap((tool) => tool.needs), ...readable, ...needs]);
  const secret = new Set(
    [homedir(), ...hidden].filter(isPresent).map((path) => realpathSync(path)),
  );
  const words: string[] = [];
  const masks: string[] = [];
  const mounted = SYSTEM.map((path) => ({ path, isShown: true }));
  for (const path of [...wanted.union(secret)].sort()) {
    const isShown = wanted.has(path);
    const above = mounted.findLast((each) => isWithin(path, each.path));
    if (isShown === (above?.isShown ?? false)) continue;
    mounted.push({ path, isShown });
    if (isShown) words.push(...mount("--ro-bind", path));
    else if (!statSync(path).isDirectory()) words.push(...mount("--ro-bind", path, "/dev/null"));
    else {
      words.push("--tmpfs", path);
      masks.push(path);
    }
  }
  return [
    ...tools.length > 0 ? settingsMounts(ETC_OF_TOOLS) : [],
    ...words,
    ...mount("--bind", home),
    ...[...masks, "/dev", "/"].flatMap((path) => ["--remount-ro", path]),
  ];
}

/** The start of every sandbox's command. Throws a `UserError` if this machine allows no sandbox. */
export function findBubblewrap(): string[] {
  const bwrap = Deno.build.os === "linux" ? findTool("bwrap") : undefined;
  if (!bwrap) {
    throw new UserError(
      'the sandbox needs Linux and bubblewrap; on Debian or Ubuntu, run "sudo apt install bubblewrap"',
    );
  }
  const help = new Deno.Command(bwrap.path, { args: ["--help"] }).outputSync().stdout;
  const ifSupported = (...flag: string[]): string[] =>
    new TextDecoder().decode(help).includes(flag[0]) ? flag : [];
  const args = [
    ...["--die-with-parent", "--as-pid-1", ...NAMESPACES, ...systemMounts()],
    ...Deno.uid() === 0 ? AS_ROOT : ["--unshare-user", ...ifSupported("--disable-userns")],
    ...["--ro-bind", supervisorProgram(), SUPERVISOR],
    ...[
      "--perms",
      "1777",
      ...ifSupported("--size", `${2 * LIMITS.fileMb * MB}`),
      "--tmpfs",
      "/tmp",
    ],
  ];
  // With no socket to take requests from, the supervisor ends as soon as it is ready.
  const trial = { args: [...args, "--chdir", "/tmp", SUPERVISOR, `${NOBODY}`], clearEnv: true };
  const { success, stderr } = new Deno.Command(bwrap.path, trial).outputSync();
  if (success) return [bwrap.path, ...args];
  const cause = new TextDecoder().decode(stderr).trim();
  throw new UserError(`the sandbox cannot start (${cause}): ${sandboxRemedy(bwrap.path)}`);
}

/** `bubblewrap` is what `findBubblewrap` gave. */
export function inSandbox(bubblewrap: readonly string[]): Enclose {
  return (plan) => ({
    command: [...bubblewrap, ...plannedMounts(plan), "--chdir", plan.home, SUPERVISOR, `${NOBODY}`],
    env: { HOME: plan.home, TMPDIR: "/tmp", PATH: searchPathOf(plan.view.tools ?? []) },
    user: Deno.uid() === 0 ? NOBODY : undefined,
  });
}
