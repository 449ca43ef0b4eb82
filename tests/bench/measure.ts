import { isInstalled, type Sandbox } from "../support/system.ts";
import { range } from "./table.ts";

const GNU_TIME = "/usr/bin/time";

export type Job = () => Promise<number>;

/** The median of each job's results. The jobs take turns, so a busy moment hits them alike. */
export async function medians(rounds: number, ...jobs: Job[]) {
  const results = jobs.map(() => [] as number[]);
  for (const _ of range(rounds)) {
    for (const [index, job] of jobs.entries()) results[index].push(await job());
  }
  return results.map((values) => values.sort((a, b) => a - b)[values.length >> 1]);
}

/** Milliseconds for a whole process, reading a file and writing to a pipe. It must succeed. */
export function timed(box: Sandbox, command: string[], input = "/dev/null"): Job {
  return async () => {
    const startedAt = performance.now();
    const { code, stderr } = await box.shell(
      `set -o pipefail; "$@" < ${input} | cat > /dev/null`,
      command,
    );
    if (code !== 0) throw new Error(`${command.join(" ")} exited with ${code}: ${stderr}`);
    return performance.now() - startedAt;
  };
}

/** Milliseconds until a process prints this text or, with no text, until it ends. */
export function timedUntil(box: Sandbox, command: string[], text?: string): Job {
  return async () => {
    const startedAt = performance.now();
    const child = box.spawn(command);
    let [seen, seenAt] = ["", 0];
    for await (const chunk of child.stdout) {
      seen += new TextDecoder().decode(chunk);
      if (seenAt || !text || !seen.includes(text)) continue;
      seenAt = performance.now();
      await child.stdin.close();
    }
    const endedAt = performance.now();
    await Promise.allSettled([child.stdin.close(), child.stderr.cancel(), child.status]);
    if (text && !seenAt) throw new Error(`${command.join(" ")} never printed ${text}`);
    return (seenAt || endedAt) - startedAt;
  };
}

/** The most resident memory that a process used, in millions of bytes; NaN without GNU time. */
export async function peakMb(box: Sandbox, command: string[], input?: string) {
  if (!isInstalled(GNU_TIME)) return NaN;
  await timed(box, [GNU_TIME, "-o", "peak", "-f", "%M", ...command], input)();
  return Number(box.read("peak")) * 1024 / 1e6;
}
