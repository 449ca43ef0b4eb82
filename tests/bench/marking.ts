// Marks three classes of correct programs, against only compiling them. Then it marks a class of 20
// and one of 200, in which a tenth hang, flood or don't build.

import { type Fault, handIn, submission } from "../support/class.ts";
import { REPRISE, ROOT, Sandbox } from "../support/system.ts";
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

const PARCEL = `${ROOT}/examples/parcel`;
const JAVA_PARCEL = `import java.util.Scanner;

public class Parcel {
  static double postage(double kg, int zone) { return (4 + 1.5 * kg) * zone; }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    System.out.print("Weight in kg: ");
    double kg;
    while ((kg = in.nextDouble()) <= 0) System.out.print("It must be above 0.\\nWeight in kg: ");
    System.out.print("Zone (1 at home, 2 abroad): ");
    System.out.printf("Postage: %.2f%n", postage(kg, in.nextInt()));
    System.out.println(kg > 20 ? "It goes by freight." : "It goes by post.");
  }
}
`;

/** In `compile`, % is a student's folder. */
const CORRECT_CLASSES = [
  {
    name: "RPSLS in C",
    size: 40,
    assignment: "rpsls",
    compile: "make -sC % game",
    files: () => submission("correct"),
  },
  {
    name: "Parcel in C",
    size: 100,
    assignment: PARCEL,
    compile: "gcc %/parcel.c -o %/parcel",
    files: () => ({ "parcel.c": Deno.readTextFileSync(`${PARCEL}/solution/parcel.c`) }),
  },
  {
    name: "Parcel in Java",
    size: 20,
    assignment: PARCEL,
    compile: "javac %/Parcel.java",
    files: () => ({ "Parcel.java": JAVA_PARCEL }),
  },
];

/** Seconds on the clock, and of processor time with that of all its children. */
async function timesOf(box: Sandbox, command: string[]) {
  await box.shell("rm -rf copy marks && cp -r correct copy");
  const { code, stderr } = await box.shell('TIMEFORMAT="%R %U %S"; time "$@" > /dev/null', command);
  if (code !== 0) throw new Error(stderr);
  const [clock, user, system] = stderr.trim().split("\n").at(-1)!.split(" ").map(Number);
  return { clock, processor: user + system };
}

/** Both sides use every core, and start from the sources alone. They take turns. */
async function againstCompiling(
  box: Sandbox,
  { name, size, assignment, compile, files }: typeof CORRECT_CLASSES[number],
  rounds: number,
) {
  await box.shell("rm -rf correct");
  for (const index of range(size)) {
    // No two are the same, so that no judgement can serve twice.
    const own = Object.entries(files()).map(([path, text]) => [path, text + "\n".repeat(index)]);
    handIn(box, `correct/${index}`, Object.fromEntries(own));
  }
  const compileAll = `ls -d copy/* | xargs -P ${navigator.hardwareConcurrency} -I % ${compile}`;
  const turns: Record<"compiling" | "marking", Awaited<ReturnType<typeof timesOf>>>[] = [];
  for (const _ of range(rounds)) {
    turns.push({
      compiling: await timesOf(box, ["sh", "-c", compileAll]),
      marking: await timesOf(box, [...REPRISE, "mark", assignment, "copy"]),
    });
    const misjudged = /^(\d+),.*(fail|unread)/m.exec(box.read("marks/marks.csv"));
    if (misjudged) throw new Error(`${name} was misjudged: ${misjudged[0]}`);
  }
  const median = (side: "compiling" | "marking", kind: "clock" | "processor") =>
    turns.map((turn) => turn[side][kind]).sort((a, b) => a - b)[rounds >> 1];
  const ratio = (kind: "clock" | "processor") =>
    `${(median("marking", kind) / median("compiling", kind)).toFixed(1)}×`;
  const seconds = [median("compiling", "clock"), median("marking", "clock")];
  return [
    name,
    size,
    ...seconds.map((each) => each.toFixed(1)),
    ratio("clock"),
    ratio("processor"),
  ];
}

/** The arguments are the number of turns for the correct classes, and the sizes of the others. */
export async function benchMarking([rounds, ...sizes]: number[] = [3, 20, 200]) {
  const box = new Sandbox();
  const [correct, rows] = [[], []] as (string | number)[][][];
  try {
    for (const each of CORRECT_CLASSES) correct.push(await againstCompiling(box, each, rounds));
    printTable(
      "Marking correct programs, against only compiling them (the target is 4.5× at most)",
      [
        "Class",
        "Students",
        "Compiling, seconds",
        "Marking, seconds",
        "Ratio",
        "Ratio in processor time",
      ],
      correct,
    );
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
