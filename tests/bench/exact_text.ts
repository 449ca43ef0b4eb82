// The usual way to mark, as a baseline: pipe each test in, and compare the output byte for byte.
// It shares no code with Reprise, so that it stays the same whichever checkout is measured.

import { existsSync, readdirSync } from "node:fs";
import { extname, join, parse } from "node:path";

const SANDBOX = ("--unshare-all --die-with-parent --ro-bind /usr /usr --ro-bind /etc /etc " +
  "--ro-bind /bin /bin --ro-bind /lib /lib --ro-bind-try /lib64 /lib64 " +
  "--proc /proc --dev /dev --tmpfs /tmp --chdir /tmp").split(" ");

/** Builds /work, and prints a checksum of its output for each pair of arguments and input. */
const SCRIPT = `
  cp -r /work/. . 2>/dev/null || cp /work "$NAME"
  cp -r /provided/. . 2>/dev/null
  files() { find . -name "*.$1" | sort; }
  if [ "$(files py)" ]; then start="python3 $(files py | head -1)"
  elif [ "$(files js)" ]; then start="node $(files js | head -1)"
  elif [ "$(files java)" ]; then start="java $(files java | head -1)"
  elif [ "$(files cpp)" ]; then g++ -w -I. $(files cpp) && start=./a.out
  else gcc -w -I. $(files c) -lm && start=./a.out; fi
  [ "$start" ] || exit
  while [ $# -gt 0 ]; do
    printf %s "$2" | timeout 5 $start $1 | head -c 1000000 | cksum
    [ "\${PIPESTATUS[1]}" = 124 ] && exit
    shift 2
  done`;

/** A test's arguments and input. A file of lines to type may have settings, which start with #. */
function readTest(path: string): string[] {
  const text = Deno.readTextFileSync(path);
  if (extname(path) === ".in") return ["", text];
  const args = /^# run: \S+(.*)/m.exec(text)?.[1] ?? "";
  return [args, text.replace(/^#.*\n/gm, "").replace(/^\\$/gm, "")];
}

async function printedBy(command: string, args: string[], NAME = ""): Promise<string> {
  const { stdout } = await new Deno.Command(command, { args, env: { NAME } }).output();
  return new TextDecoder().decode(stdout);
}

/** The students of a class who print exactly the expected text in every test. */
export async function passersOfExactText(folder: string): Promise<Set<string>> {
  const inAssignment = (...names: string[]) => join(folder, "assignment", ...names);
  const tests = readdirSync(inAssignment("tests"), { recursive: true, encoding: "utf8" })
    .filter((name) => /^[^/]*\.txt$|\.in$/.test(name)).map((name) => inAssignment("tests", name));
  const checksums = (work: string) => {
    const binds = ["--ro-bind", work, "/work", "--ro-bind-try", inAssignment("provided")];
    const command = ["bash", "-c", SCRIPT, "bash", ...tests.flatMap(readTest)];
    return printedBy("bwrap", [...SANDBOX, ...binds, "/provided", ...command], parse(work).base);
  };
  const expected = existsSync(inAssignment("solution"))
    ? await checksums(inAssignment("solution"))
    : await printedBy("sh", ["-c", 'for f; do cksum < "${f%.in}.out"; done', "sh", ...tests]);
  const passers = new Set<string>();
  for (const name of readdirSync(join(folder, "class"))) {
    const printed = await checksums(join(folder, "class", name));
    if (printed !== "" && printed === expected) passers.add(parse(name).name);
  }
  return passers;
}
