import open from "npm:open@11.0.4";
import { UserError } from "../lib/core/errors.ts";
import { joinLines } from "../lib/core/text.ts";
import { MarksFolder } from "../lib/marking/marks_folder.ts";
import { progressInWords } from "../lib/desk/views/frame.ts";
import { ReportWriter } from "../lib/desk/server/report_writer.ts";
import { serveDesk } from "../lib/desk/server/server.ts";
import { command } from "./command.ts";

const MANUAL = {
  name: "review",
  summary: "Opens a marked class in the browser, where you give points and write comments.",
  usage: ["[MARKS] [FLAGS]"],
  flags: { "no-open": { help: "only print the address" } },
  example: "marks",
} as const;

/** Without a desktop, Linux would start a browser of text. */
function hasDesktop(): boolean {
  return Deno.build.os !== "linux" ||
    ["DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME"].some((name) => Deno.env.get(name));
}

export const run = command(MANUAL, async ({ positionals, flags }, host) => {
  const [out = "marks", ...extra] = positionals;
  if (extra.length > 0) throw new UserError("name one folder of marks, as in: review marks");
  const sheet = new MarksFolder(out).sheet();
  const reports = new ReportWriter(out, host.warn);
  const { address, server } = serveDesk(out, () => reports.update());
  host.lifetime.atExit(() => {
    server.shutdown();
    return reports[Symbol.asyncDispose]();
  });
  reports.update();
  host.write(joinLines([
    `${progressInWords(sheet)}. Mark them at this address, and keep it to yourself:`,
    "",
    `  ${address}`,
    "",
    "Each change is saved as you make it. Ctrl-C stops.",
  ]));
  host.flush();
  // If no browser starts, the address is there to be pasted.
  if (!flags["no-open"] && hasDesktop()) await open(address).catch(() => {});
  await server.finished;
  await host.lifetime.ending;
});
