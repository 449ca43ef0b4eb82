import { equal } from "../../support/assert.ts";
import { systemTest } from "../../support/system.ts";

systemTest("transcripts of bf72eb0 that hold a password and compare files replay", async (box) => {
  const folder = import.meta.dirname!;
  const exec = `bash "${folder}/login.sh"`;
  const { stdout } = await box.reprise(["replay", folder, "--exec", exec, "--strict"]);
  equal(stdout.split("\n").at(-2), "2 passed, 0 failed");
}, ["cc"]);
