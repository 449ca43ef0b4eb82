// What is settled before the driver is loaded: that we may run programs, and which one is meant.
// A command is typed in one folder and runs in another, so its paths are made absolute.

import { basename, delimiter, dirname, join, resolve } from "node:path";
import { UserError } from "../core/errors.ts";
import { quote } from "../core/text.ts";
import { joinWords, splitWords } from "../core/words.ts";
import { isRunnable, tryStat } from "../hosts/files.ts";

const PROGRAM_ENDINGS = Deno.build.os === "windows" ? ["", ".exe", ".com"] : [""];
const PERMISSIONS = ["read", "write", "run", "env", "ffi", "sys", "net"] as const;

/** Deno shows /proc to nothing less. Asking first spares the user a row of prompts. */
export function demandAllAccess(): void {
  if (PERMISSIONS.every((name) => Deno.permissions.querySync({ name }).state === "granted")) return;
  throw new UserError("driving a program needs Deno's --allow-all");
}

/** The absolute path of a program, found as a shell would find it. */
export function findProgram(name: string, folder: string = "."): string {
  const isPath = basename(name) !== name;
  const places = isPath ? [""] : (Deno.env.get("PATH") ?? "").split(delimiter);
  for (const place of places) {
    const found = PROGRAM_ENDINGS.map((end) => resolve(folder, place, name + end)).find(isRunnable);
    if (found) return found;
  }
  const info = tryStat(resolve(folder, name));
  const cause = !info
    ? "no such program"
    : !isPath
    ? "no such program (one in this folder needs ./ before its name)"
    : info.isDirectory
    ? "it is a folder"
    : "it is not executable (chmod +x, or name its interpreter)";
  throw new UserError(`cannot run ${quote(name)}: ${cause}`);
}

/** A word that names a file becomes absolute. So does a folder, if it cannot be a plain word. */
function withAbsolutePath(word: string, folder: string, followsFlag: boolean): string {
  const [, flag, value] = /^(-[\w-]+=)?(.*)$/s.exec(word)!;
  const info = value === "" ? undefined : tryStat(resolve(folder, value));
  const isPath = info && (info.isFile || followsFlag || flag || /[./]/.test(value));
  return isPath ? (flag ?? "") + resolve(folder, value) : word;
}

function withAbsolutePaths(words: readonly string[], folder: string): string[] {
  return words.map((word, index) => {
    const before = words[index - 1] ?? "";
    if (index === 0 || before === "-m" || before === "task") return word;
    if (/^(-cp|-classpath|--class-path)$/.test(before)) {
      return word.split(delimiter).map((part) => resolve(folder, part)).join(delimiter);
    }
    if (/^-\w*c$/.test(before) && /sh$/.test(words[index - 2])) {
      // In a shell's script: the bare words with a dot or a slash, unless they are written to.
      return word.replace(/(?<=^|[^>\s]\s+)[\w-]*[./][\w./-]+(?=$|[\s;|&])/g, (path) => {
        const absolute = withAbsolutePath(path, folder, false);
        return absolute === path ? path : joinWords([absolute]);
      });
    }
    return withAbsolutePath(word, folder, before.startsWith("-"));
  });
}

/** The first of these files that is in a folder, or else in the nearest one above it. */
export function nearestFile(names: readonly string[], folder: string): string | undefined {
  const found = names.map((name) => join(folder, name)).find(tryStat);
  return found ?? (dirname(folder) === folder ? undefined : nearestFile(names, dirname(folder)));
}

/** Tells the tools that look in the working folder where to look instead. */
function pointAtProject(words: string[], folder: string): string[] {
  const tool = basename(words[0]).replace(/\.exe$/, "");
  const lacks = (flags: RegExp): boolean => !words.some((word) => flags.test(word));
  const add = (index: number, flag: string, value: string | undefined): string[] =>
    value ? words.toSpliced(index, 0, flag, value) : words;

  if (tool === "deno" && words[1] === "task") {
    const config = lacks(/^(-c$|--config)/) && nearestFile(["deno.json", "deno.jsonc"], folder);
    // Deno would print the task's command, and any edit to that would then fail every golden.
    const quiet = lacks(/^(-q|--quiet)$/) ? ["--quiet"] : [];
    return words.toSpliced(2, 0, ...quiet, ...config ? ["--config", config] : []);
  }
  if (tool === "java" && lacks(/^(-cp|-classpath|--class-path|-jar)/)) {
    return add(1, "-cp", Deno.env.get("CLASSPATH") ? undefined : folder);
  }
  if (tool === "cargo" && words[1] === "run" && lacks(/^--manifest-path/)) {
    return add(2, "--manifest-path", nearestFile(["Cargo.toml"], folder));
  }
  if (tool === "npm" && lacks(/^--prefix/)) return add(1, "--prefix", folder);
  if (tool === "make" && lacks(/^-C/)) return add(1, "-sC", folder);
  if (/^python[\d.]*$/.test(tool) && words.includes("-m")) {
    const path = [folder, Deno.env.get("PYTHONPATH") ?? []].flat().join(delimiter);
    return [findProgram("env"), `PYTHONPATH=${path}`, ...words];
  }
  return words;
}

/** The words of a command that was meant for `folder`, made to work from any other. */
export function resolveCommand(words: readonly string[], folder: string = "."): string[] {
  const program = findProgram(words[0], folder);
  return pointAtProject(withAbsolutePaths(words.with(0, program), folder), resolve(folder));
}

/** The words of the text after `--exec`. */
export function execWords(text: string): string[] {
  const words = splitWords(text);
  if (words?.[0]) return words;
  throw new UserError(
    `--exec must be a program and its arguments, with every quote closed, not ${quote(text)}`,
  );
}

/** Turns the text after `--exec` into a `Launch`'s command. */
export function resolveExec(text: string, folder: string = "."): string[] {
  return resolveCommand(execWords(text), folder);
}
