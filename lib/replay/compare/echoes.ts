// Another program does not say when it reads a line, but one that echoes its input shows it.

import { printableWithTabs } from "../../core/text.ts";
import { type ByteString, toByteString } from "../../hosts/encoding.ts";
import { textOf } from "../transcript/lines.ts";
import { inputLines, type Transcript } from "../transcript/transcript.ts";
import { linesFrom } from "./compare.ts";

const MOST_LABELS = 10_000;
const LONGEST_LABEL = 200;

function* expectedEchoes(transcript: Transcript): Generator<ByteString, undefined> {
  const encoder = new TextEncoder();
  for (const line of inputLines(transcript)) {
    yield toByteString(encoder.encode(printableWithTabs(textOf(line))));
  }
}

/** What comes before `echo` on a line that ends with it, if that could be a prompt. */
function promptBefore(echo: ByteString, line: ByteString): ByteString | undefined {
  if (!line.endsWith(echo)) return undefined;
  const prompt = line.slice(0, line.length - echo.length);
  return /^[ :?>]$/.test(prompt.slice(-1)) || line === echo && echo !== "" ? prompt : undefined;
}

/** Where each input line shows in `text`, or undefined if the program does not seem to echo. */
export function findEchoes(transcript: Transcript, text: ByteString): number[] | undefined {
  const echoes = expectedEchoes(transcript);
  const prompts = new Set<ByteString>();
  // Having seen `Bombs: 5` that was no echo, `Bombs: 3` is not taken for the echo of a 3.
  const labels = new Set<ByteString>();
  const found: number[] = [];
  let echo = echoes.next().value;
  let start = 0;
  for (const whole of linesFrom({ text, start })) {
    if (echo === undefined) break;
    const line = whole.replace(/\r?\n$/, "");
    const prompt = promptBefore(echo, line);
    if (prompt !== undefined && (prompts.has(prompt) || prompt === "" || !labels.has(prompt))) {
      prompts.add(prompt);
      found.push(start + prompt.length);
      echo = echoes.next().value;
    } else if (labels.size < MOST_LABELS && line.length < LONGEST_LABEL) {
      labels.add(line.slice(0, line.lastIndexOf(" ") + 1));
    }
    start += whole.length;
  }
  // A game may end before its input does, so one prompt seen twice also shows that it echoes.
  return found.length > 0 && (echo === undefined || prompts.size < found.length)
    ? found
    : undefined;
}
