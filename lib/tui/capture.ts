import type { Host } from "../core/host.ts";
import { printable } from "../core/text.ts";

/** The lines that something prints or warns of, for a screen to show in a place of its own. */
export async function captureLines(
  host: Host,
  print: (host: Host) => Promise<void>,
): Promise<string[]> {
  let text = "";
  await print({
    ...host,
    write: (data) => void (text += data),
    warn: (message) => void (text += `${printable(message)}\n`),
  });
  return text.split("\n").slice(0, -1);
}
