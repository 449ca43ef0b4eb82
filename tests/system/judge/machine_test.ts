// What is the machine's fault stops the run, and what changes on it has everyone judged again.

import { methodKey, workerSetup } from "../../../lib/judge/setup.ts";
import { equal, match, notEqual, ok } from "../../support/assert.ts";
import { REPRISE, ROOT, type Sandbox, systemTest } from "../../support/system.ts";

const NEEDS = ["bwrap", "gcc", "nm"];

function install(box: Sandbox, name: string, script: string) {
  box.write(`tools/bin/${name}`, `#!/bin/sh\n${script}\n`);
  Deno.chmodSync(box.path(`tools/bin/${name}`), 0o755);
  return { PATH: `${box.path("tools/bin")}:${Deno.env.get("PATH")}` };
}

systemTest("a compiler that does not work stops the run before anyone is judged", async (box) => {
  box.write("class/a.c", "int main() {}");
  const env = install(box, "gcc", "echo 'gcc: error: out of order'; exit 1");
  const { code, stderr } = await box.reprise("mark rpsls class", { env });
  match(stderr, /nobody was judged.*out of order/);
  equal(code, 2);
  ok(!box.list().includes("marks"));
}, NEEDS);

systemTest("a temporary folder that is mounted noexec is named", async (box) => {
  box.write("class/a.c", "int main() {}");
  const script = 'mkdir tmp && mount -t tmpfs -o noexec none tmp && TMPDIR=$PWD/tmp "$@"';
  const { code, stderr } = await box.run(
    ["unshare", "-rm", "sh", "-c", script, "sh", ...REPRISE, "mark", "rpsls", "class"],
  );
  match(stderr, /noexec; set TMPDIR/);
  equal(code, 2);
}, [...NEEDS, "unshare"]);

systemTest("the key changes with a file that a command names, and with a tool", async (box) => {
  const judging = { build: `cd .;SCRIPT=${box.path("b.sh")};sh $SCRIPT`, timeoutSeconds: 10 };
  const toolchain = { gcc: { path: box.path("gcc"), needs: [] } };
  const setup = workerSetup({ assignment: { name: "a" }, judging, isSandboxed: false });
  const keys = [];
  for (const [script, tool] of [["false", "12"], ["true", "12"], ["true", "14.1"]]) {
    box.write("b.sh", script);
    if (keys.length !== 1) box.write("gcc", tool);
    keys.push(await methodKey({ ...setup, toolchain }));
  }
  equal(new Set(keys).size, 3);
  equal(await methodKey({ ...setup, toolchain }), keys[2]);
});

systemTest("the key changes with our own code", async (box) => {
  await box.run(["cp", "-r", `${ROOT}/lib`, "lib"]);
  box.write(
    "key.ts",
    `import { methodKey } from "./lib/marking/run/setup.ts";
    console.log(await methodKey({ assignment: "a", judging: {}, toolchain: {} }));`,
  );
  const key = async () => (await box.run([Deno.execPath(), "run", "-A", "key.ts"])).stdout;
  const before = await key();
  match(before, /^\w{64}\n$/);
  equal(await key(), before);
  box.write("lib/driver/linux/child.ts", `${box.read("lib/driver/linux/child.ts")}void 0;\n`);
  notEqual(await key(), before);
});
