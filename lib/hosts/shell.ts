import { joinWindowsWords, joinWords } from "../core/words.ts";

/** A command that we suggest to the user, quoted for this system's shell. */
export function commandLine(words: readonly string[]): string {
  return Deno.build.os === "windows" ? joinWindowsWords(words) : joinWords(words);
}
