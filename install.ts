// The `install` task: puts `reprise` among Deno's own commands.

import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { joinWords } from "./lib/core/words.ts";

const deno = Deno.execPath();
const args = ["install", "-qgfA", "-c", "deno.json", "-n", "reprise", "cli.ts"];
const { code } = await new Deno.Command(deno, { args }).spawn().status;
if (code !== 0) Deno.exit(code);

const root = resolve(Deno.env.get("DENO_INSTALL_ROOT") || join(homedir(), ".deno"));
const folder = basename(root) === "bin" ? root : join(root, "bin");
// Deno's script looks for `deno` on the PATH, where one that npx started is not.
const script = join(folder, "reprise");
const withDeno = `PATH="$PATH":${joinWords([dirname(deno)])}\nexec `;
Deno.writeTextFileSync(script, Deno.readTextFileSync(script).replace(/^exec /m, () => withDeno));
console.log(`Installed reprise in ${folder}. That folder must be on your PATH.`);
