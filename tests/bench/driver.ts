// What a typed line and a start cost under the driver, beside pexpect, which is told the prompt.

import { start } from "../../lib/driver/driver.ts";
import { Lifetime } from "../../lib/hosts/lifetime.ts";
import { ROOT, Sandbox } from "../support/system.ts";
import { printTable, range } from "./table.ts";

const LINES = 5000;
const STARTS = 100;
const TURNS = 5;

const PEXPECT = `
import pexpect, sys, time
def play(lines):
    child = pexpect.spawn(sys.argv[1])
    child.delaybeforesend = None
    child.ptyproc.delayafterclose = child.ptyproc.delayafterterminate = 0
    for line in ["6"] * lines + ["0"]:
        child.expect_exact("quits): ")
        child.sendline(line)
    child.expect(pexpect.EOF)
    child.wait()
    child.close()
began = time.perf_counter()
for _ in range(int(sys.argv[2])): play(int(sys.argv[3]))
print(1000 * (time.perf_counter() - began))
`;

async function driverMs(program: string, starts: number, lines: number) {
  const began = performance.now();
  for (const pin of range(starts)) {
    const launch = { command: [program], terminal: { columns: 80, rows: 24 }, pin };
    await using running = await start(launch, new Lifetime());
    await running.next();
    for (const _ of range(lines)) {
      running.type("6");
      if (!(await running.next()).printed.startsWith("You rolled")) throw new Error("out of step");
    }
    running.type("0");
    if ((await running.next()).stop.kind !== "exited") throw new Error("it did not end");
  }
  return performance.now() - began;
}

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

export async function benchDriver() {
  const box = new Sandbox();
  try {
    const python = "/usr/bin/python3";
    if ((await box.run([python, "-c", "import pexpect"])).code !== 0) {
      return console.log("\nThe driver: skipped, as it needs python3-pexpect");
    }
    const dice = box.path("dice");
    await box.run(["cc", "-O2", "-o", dice, `${ROOT}/tests/system/fixtures/programs/dice.c`]);
    const rows = [];
    for (const [work, starts, lines] of [["A line", 1, LINES], ["A run", STARTS, 0]] as const) {
      const [ours, theirs]: number[][] = [[], []];
      for (const _ of range(TURNS)) {
        ours.push(await driverMs(dice, starts, lines));
        const { stdout } = await box.run([python, "-c", PEXPECT, dice, `${starts}`, `${lines}`]);
        theirs.push(Number(stdout));
      }
      const [driver, pexpect] = [ours, theirs].map((ms) => median(ms) / (lines || starts));
      const times = [driver, pexpect].map((ms) => `${ms.toFixed(3)} ms`);
      rows.push([work, ...times, `${(driver / pexpect).toFixed(2)}×`]);
    }
    printTable(
      `Driving a C program: ${LINES} lines or ${STARTS} runs, the median of ${TURNS} turns`,
      ["Work", "The driver, pinned", "pexpect, with its delays off", "Time against pexpect"],
      rows,
    );
  } finally {
    Deno.removeSync(box.folder, { recursive: true });
  }
}

if (import.meta.main) await benchDriver();
