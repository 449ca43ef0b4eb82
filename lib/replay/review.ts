import { isQuit } from "../core/dialogue.ts";
import type { Host } from "../core/host.ts";
import { joinLines, lowerAscii } from "../core/text.ts";

export type Choice = "accept" | "skip" | "quit";

/** Shows a difference, and asks what to do with it. The end of input quits. */
export async function review(explanation: readonly string[], host: Host): Promise<Choice> {
  host.write(joinLines(explanation));
  while (true) {
    const answer = lowerAscii(await host.ask("[a]ccept, [s]kip or [q]uit? ") ?? "quit");
    if (isQuit(answer)) return "quit";
    if (answer === "a" || answer === "accept") return "accept";
    if (answer === "s" || answer === "skip") return "skip";
    if (answer !== "") host.write("Enter a to make this output the golden, s to leave it, or q.\n");
  }
}
