import { type Recorded, repeat } from "../../../lib/replay/record/repeat.ts";
import type { Capture } from "../../../lib/replay/run/capture.ts";
import { formatScript } from "../../../lib/replay/transcript/write.ts";
import { equal } from "../../support/assert.ts";

function endingIn(row: string): Capture {
  const screens = ["Ready", "Working", row].map((text) => `=== start ===\n|${text}\n`);
  const text = new TextEncoder().encode("Ready\n");
  return { text, readAt: [6, 6], screens, hasRedrawn: false, fields: [], files: new Map() };
}

/** Whether a cue before the input `at` stays, where a replay with no cues comes to `plain`. */
async function keepsCue(plain: Capture, at = 1, changes: Partial<Recorded> = {}) {
  const capture = endingIn("Done in 3 s");
  const cues = new Map([[at, { waits: [{ text: "Working" }] }]]);
  const terminal = { columns: 80, rows: 24 };
  const recorded = {
    script: { run: ["game"], terminal, inputs: ["go", "x"], cues },
    passwords: new Map(),
    capture,
    unchosen: [],
    hasTimer: false,
    hasInterrupted: false,
    hasPrintedLate: false,
    isExact: false,
    seeksPasswords: false,
    ...changes,
  };
  const { script } = await repeat(
    "a.txt",
    recorded,
    (_, { mustRest }) => Promise.resolve(mustRest ? plain : capture),
  );
  return formatScript(script).includes("# wait: Working");
}

Deno.test("a cue goes if the program rests without it, and the session ends the same", async () => {
  const same = endingIn("Done in 4 s");
  equal(await keepsCue(same), false);
  equal(await keepsCue(endingIn("Never stopped")), true);
  equal(await keepsCue(endingIn("Later than the recording"), 2), false);
  equal(await keepsCue(same, 1, { hasPrintedLate: true }), true);
  equal(await keepsCue({ ...same, fault: { kind: "timeout", printed: "", stderr: "" } }), true);
});
