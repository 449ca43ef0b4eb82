// Marks 40 correct programs, against only compiling them. Then it marks a class of 20 and one of
// 200, in which a tenth hang, flood or don't build.

import { type Fault, handIn, submission } from "../support/class.ts";
import { REPRISE, Sandbox } from "../support/system.ts";
import { medians, timed } from "./measure.ts";
import { printTable, range } from "./table.ts";

const BROKEN: Fault[] = ["hangs", "floods", "does not build"];
const WORKING: Fault[] = [
  "correct",
  "wrong winner",
  "correct",
  "a global",
  "correct",
  "streak from zero",
  "never Spock",
];

const faultOf = (index: number) => index % 10 === 0 ? BROKEN[index / 10 % 3] : WORKING[index % 7];

/** Seconds, and the most memory that the command's own process held, in millions of bytes. */
async function measure(box: Sandbox, folder: string) {
  const startedAt = performance.now();
  const child = box.spawn([...REPRISE, "mark", "rpsls", folder, "--out", `${folder} marks`]);
  let peakKb = 0;
  const timer = setInterval(async () => {
    const status = await Deno.readTextFile(`/proc/${child.pid}/status`).catch(() => "");
    peakKb = Math.max(peakKb, Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? 0));
  }, 100);
  const [{ success, stderr }] = await Promise.all([child.output(), child.stdin.close()]);
  clearInterval(timer);
  if (!success) throw new Error(new TextDecoder().decode(stderr));
  return { seconds: (performance.now() - startedAt) / 1000, mb: peakKb * 1024 / 1e6 };
}

/** Both sides use every core, and start from the sources alone. */
async function againstCompiling(box: Sandbox, size: number) {
  for (const index of range(size)) handIn(box, `correct/${index}`, submission("correct"));
  const make = `ls -d copy/* | xargs -P ${navigator.hardwareConcurrency} -I % make -sC % game`;
  const afresh = (command: string[]) => async () => {
    await box.shell("rm -rf copy marks && cp -r correct copy");
    return await timed(box, command)() / 1000;
  };
  const [compiling, marking] = await medians(
    3,
    afresh(["sh", "-c", make]),
    afresh([...REPRISE, "mark", "rpsls", "copy"]),
  );
  printTable(
    `Marking ${size} correct C programs, against only compiling them`,
    ["Compiling, seconds", "Marking, seconds", "Ratio", "Target"],
    [[compiling.toFixed(1), marking.toFixed(1), `${(marking / compiling).toFixed(1)}×`, "8×"]],
  );
}

export async function benchMarking([correct, ...sizes]: number[] = [40, 20, 200]) {
  const box = new Sandbox();
  const rows = [];
  try {
    await againstCompiling(box, correct);
    for (const size of sizes) {
      const folder = `class of ${size}`;
      for (const index of range(size)) {
        handIn(box, `${folder}/${faultOf(index)} ${index}`, submission(faultOf(index)));
      }
      const [first, second] = [await measure(box, folder), await measure(box, folder)];
      const wrong = box.read(`${folder} marks/marks.csv`).trim().split("\n").slice(1)
        .filter((row) =>
          row.startsWith("correct") ? /,(fail|unread),/.test(row) : !row.includes(",fail,")
        );
      rows.push([
        size,
        first.seconds.toFixed(1),
        (first.seconds / size).toFixed(2),
        first.mb.toFixed(0),
        second.seconds.toFixed(1),
        wrong.length,
      ]);
    }
  } finally {
    Deno.removeSync(box.folder, { recursive: true });
  }
  printTable(`Marking RPSLS in C, on ${navigator.hardwareConcurrency} cores`, [
    "Submissions",
    "Seconds",
    "Seconds each",
    "Peak MB",
    "Second run, seconds",
    "Misjudged",
  ], rows);
}

if (import.meta.main) await benchMarking(Deno.args.length > 0 ? Deno.args.map(Number) : undefined);
