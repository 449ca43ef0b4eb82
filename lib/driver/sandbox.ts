// Runs untrusted programs under bubblewrap: no network, the system's files to read, one folder to write.

import { lstatSync, readdirSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute } from "node:path";
import { UserError } from "../core/errors.ts";
import { isPresent, isWithin, MB, TemporaryFolder, walk } from "../hosts/files.ts";
import { ACCOUNTS, initProgram, NOBODY, USER_LIMITS } from "./sandbox/init.ts";
import { LIMITS } from "./sandbox/limits.ts";
import { monitor } from "./sandbox/monitor.ts";
import { sandboxRemedy } from "./sandbox/remedy.ts";
import { findTool, holdsHome, type Tool } from "./sandbox/tools.ts";

const SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64"];
const ETC_SHOWN = /^(alternatives|ld\.so\.cache|terminfo)$/;
const ETC_OF_TOOLS = /^(ld\.so\.conf.*|java.*|python.*)$/;
const USUAL_PATH = ["/usr/local/bin", "/usr/bin", "/bin"];
const NAMESPACES = ["ipc", "pid", "net", "uts", "cgroup-try"].map((kind) => `--unshare-${kind}`);
/** The rights that root needs to enter nobody's folder and change user. */
const AS_ROOT = [
  ...["--cap-drop", "ALL", "--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"],
  ...["--cap-add", "CAP_DAC_OVERRIDE", "--bind", USER_LIMITS, USER_LIMITS],
];
const INIT = "/init";

/** Wraps a command that may write to `folder` and must be able to read `needs`. */
export type Confine = (
  command: readonly string[],
  folder: string,
  needs: readonly string[],
) => string[];

/** What a sandbox shows besides the system's own files. */
export interface SandboxView {
  readonly readable?: readonly string[];
  readonly tools?: readonly Tool[];
  /** Folders to keep out of sight, even if they lie among the system's files. */
  readonly hidden?: readonly string[];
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
    ...Object.entries(ACCOUNTS).flatMap(([name, path]) => ["--symlink", path, `/etc/${name}`]),
    ...["--proc", "/proc", "--dev", "/dev"],
  ];
}

function isSystem(path: string): boolean {
  return SYSTEM.some((folder) => isWithin(path, folder));
}

/** The folders above a mount are made first, or bubblewrap would close them to other users. */
function mount(how: string, path: string): string[] {
  return ["--dir", dirname(path), how, path, path];
}

function giveToNobody(folder: string): void {
  if (Deno.lstatSync(folder).uid === NOBODY) return;
  // Changing the owner of a link would change that of its target.
  const inside = walk(folder).filter(({ isSymlink }) => !isSymlink).map(({ path }) => path);
  for (const path of [folder, ...inside]) Deno.chownSync(path, NOBODY, NOBODY);
}

export class Sandbox {
  readonly #isRoot = Deno.uid() === 0;
  readonly #bwrap: string[];

  /** Throws a UserError that ends in `advice`, if no sandbox can be had on this machine. */
  constructor(advice: string) {
    const bwrap = Deno.build.os === "linux" ? findTool("bwrap") : undefined;
    if (!bwrap) {
      throw new UserError(
        "the sandbox needs Linux and bubblewrap; on Debian or Ubuntu, " +
          `run "sudo apt install bubblewrap", or ${advice}`,
      );
    }
    const help = new Deno.Command(bwrap.path, { args: ["--help"] }).outputSync().stdout;
    const ifSupported = (...flag: string[]): string[] =>
      new TextDecoder().decode(help).includes(flag[0]) ? flag : [];
    const identity = this.#isRoot
      ? AS_ROOT
      : ["--unshare-user", ...ifSupported("--disable-userns")];
    this.#bwrap = [
      ...[bwrap.path, "--die-with-parent", "--as-pid-1", ...NAMESPACES, ...systemMounts()],
      ...[...identity, "--ro-bind", initProgram(), INIT],
      ...[
        "--perms",
        "1777",
        ...ifSupported("--size", `${2 * LIMITS.fileMb * MB}`),
        "--tmpfs",
        "/tmp",
      ],
    ];
    this.#checkThatItStarts(advice);
  }

  /** The command must be started in a session of its own, away from the user's terminal. */
  confine({ readable = [], tools = [], hidden = [] }: SandboxView): Confine {
    const shown = [...new Set([...tools.flatMap((tool) => tool.needs), ...readable])];
    const masks = [homedir(), ...hidden].filter(isPresent).map((path) => realpathSync(path))
      .filter((path) => isSystem(path) && statSync(path).isDirectory());
    const isShownAlready = (path: string): boolean =>
      isSystem(path) && !masks.some((mask) => isWithin(path, mask));
    const searchPath = new Set([...tools.map((tool) => dirname(tool.path)), ...USUAL_PATH]);
    // Each mount makes every start slower.
    const settings = tools.length > 0 ? settingsMounts(ETC_OF_TOOLS) : [];
    return (command, folder, needs) => {
      if (this.#isRoot) giveToNobody(folder);
      monitor(folder);
      return [
        ...this.#bwrap,
        ...settings,
        ...masks.flatMap((path) => ["--tmpfs", path]),
        ...[...shown, ...needs].filter((path) => !isShownAlready(path)).sort()
          .flatMap((path) => mount("--ro-bind", path)),
        ...mount("--bind", folder),
        ...[...masks, "/dev", "/"].flatMap((path) => ["--remount-ro", path]),
        ...["--chdir", folder, "--setenv", "HOME", folder, "--setenv", "TMPDIR", "/tmp"],
        ...["--setenv", "PATH", [...searchPath].join(":")],
        "--",
        INIT,
        ...command,
      ];
    };
  }

  #checkThatItStarts(advice: string): void {
    const folder = new TemporaryFolder();
    try {
      const [program, ...args] = this.confine({})(["true"], folder.path, []);
      const { success, stderr } = new Deno.Command(program, { args, clearEnv: true }).outputSync();
      if (success) return;
      const cause = new TextDecoder().decode(stderr).trim();
      const remedy = sandboxRemedy(program);
      throw new UserError(`the sandbox cannot start (${cause}): ${remedy}. Or ${advice}`);
    } finally {
      // Nothing was written, so it is gone before this returns.
      folder[Symbol.asyncDispose]();
    }
  }
}

/** A sandbox for one command. It shows the command's files, and a script's neighbours. */
export function sandboxFor([program, ...args]: readonly string[]): Confine {
  const tool = findTool(program);
  const named = args.filter((word) => isAbsolute(word) && isPresent(word)).map((path) =>
    statSync(path).isFile() && !holdsHome(dirname(path)) && dirname(path) !== "/tmp"
      ? dirname(path)
      : path
  );
  const confine = new Sandbox("leave out --sandbox").confine({
    tools: tool ? [tool] : [],
    readable: [...tool || !isAbsolute(program) ? [] : [program], ...named]
      .filter((path) => !holdsHome(path)),
  });
  return (command, folder, needs) =>
    confine(command.map((word) => word === program ? tool?.path ?? word : word), folder, needs);
}
