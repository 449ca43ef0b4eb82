// Commit 260e9c8 recorded clock.c in format 2, and bf72eb0 in format 3. Neither may be rewritten.

import { equal } from "../../support/assert.ts";
import { systemTest } from "../../support/system.ts";

systemTest("a recording of each format keeps the clocks that it was made with", async (box) => {
  await box.run(["cc", `${import.meta.dirname}/clock.c`, "-o", "clock"]);
  const transcripts = ["clock", "clock3"].map((name) => `${import.meta.dirname}/${name}.txt`);
  const { code, stdout } = await box.reprise([
    "replay",
    ...transcripts,
    "--exec",
    "./clock",
    "--strict",
  ]);
  equal(code, 0, stdout);
}, ["cc"]);
