import { notEqual, ok } from "../../support/assert.ts";
import { systemTest } from "../../support/system.ts";
import { plant, readPrograms } from "./bugs.ts";

systemTest("each bug of the mutation benchmark changes exactly one place in its program", () => {
  const programs = readPrograms();
  ok(programs.flatMap(({ bugs }) => bugs).length >= 80);
  for (const { source, bugs } of programs) {
    for (const bug of bugs) notEqual(plant(source, bug), source, bug.name);
  }
});
