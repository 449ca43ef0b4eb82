import { isPlayerName } from "../games/bomber/options.ts";
import { MANUAL, playFromMenu } from "../games/menu.ts";
import { wantsHelp } from "../lib/core/args.ts";
import { helpText } from "../lib/core/program.ts";
import type { ProcessHost } from "../lib/hosts/process.ts";

function loginName(): string {
  const variable = Deno.build.os === "windows" ? "USERNAME" : "USER";
  const isAllowed = Deno.permissions.querySync({ name: "env", variable }).state === "granted";
  const name = isAllowed && Deno.env.get(variable);
  return name && isPlayerName(name) ? name : "player";
}

export async function run(args: string[], host: ProcessHost): Promise<number | void> {
  if (wantsHelp(args)) return host.write(helpText(MANUAL, host.command));
  return await playFromMenu(args, host, loginName());
}
