// Commit 260e9c8 recorded clock.c, in format 2. The recording must never be rewritten.

import { equal } from "../../support/assert.ts";
import { systemTest } from "../../support/system.ts";

systemTest("a recording of format 2 keeps the clocks that it was made with", async (box) => {
  await box.run(["cc", `${import.meta.dirname}/clock.c`, "-o", "clock"]);
  const transcript = `${import.meta.dirname}/clock.txt`;
  const { code, stdout } = await box.reprise([
    "replay",
    transcript,
    "--exec",
    "./clock",
    "--strict",
  ]);
  equal(code, 0, stdout);
}, ["cc"]);
