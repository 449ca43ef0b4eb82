import open from "npm:open@11.0.4";
import { UserError } from "../lib/core/errors.ts";
import { joinLines } from "../lib/core/text.ts";
import type { MarkSheet } from "../lib/marking/grading/marks.ts";
import { progressInWords } from "../lib/desk/views/frame.ts";
import { OpenClass } from "../lib/desk/server/open_class.ts";
import { serveDesk } from "../lib/desk/server/server.ts";
import { command } from "./command.ts";

const MANUAL = {
  name: "review",
  summary: "Opens a marked class in the browser, where you give points and write comments.",
  usage: ["[MARKS] [FLAGS]"],
  flags: { "no-open": { help: "only print the address" } },
  example: "marks",
} as const;

/** How often the desk looks whether another command has written the reports. */
const WATCH_MS = 1000;

/** Without a desktop, Linux would start a browser of text. */
function hasDesktop(): boolean {
  return Deno.build.os !== "linux" ||
    ["DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME"].some((name) => Deno.env.get(name));
}

/** In a process of its own, so that the desk goes on answering. */
async function runMark(out: string, { assignment, assignmentPath }: MarkSheet): Promise<void> {
  const { success, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["run", "-qA", Deno.mainModule, "mark", `--out=${out}`, assignmentPath ?? assignment],
    stdout: "null",
  }).output();
  if (!success) throw new UserError(`mark stopped. ${new TextDecoder().decode(stderr).trim()}`);
}

export const run = command(MANUAL, async ({ positionals, flags }, host) => {
  const [out = "marks", ...extra] = positionals;
  if (extra.length > 0) throw new UserError("name one folder of marks, as in: review marks");
  const marks = new OpenClass(out, (sheet) => runMark(out, sheet), host.warn);
  const { address, oneTimeAddress, server } = serveDesk(marks);
  const watch = setInterval(() => {
    try {
      marks.catchUp();
    } catch { /* The desk says why at its next request. */ }
  }, WATCH_MS);
  host.lifetime.atExit(() => {
    clearInterval(watch);
    server.shutdown();
    marks.close();
  });
  host.write(joinLines([
    `${progressInWords(marks.sheet)}. The desk is at this address; keep it to yourself:`,
    "",
    `  ${address}`,
    "",
    "Each change is saved as you make it. Ctrl-C stops.",
  ]));
  host.flush();
  // If no browser starts, the address is there to be pasted.
  if (!flags["no-open"] && hasDesktop()) await open(oneTimeAddress).catch(() => {});
  await server.finished;
  await host.lifetime.ending;
});
