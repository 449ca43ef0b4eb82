// Plays real programs through the driver.

import { Lifetime } from "../../lib/hosts/lifetime.ts";
import { type Launch, start } from "../../lib/driver/driver.ts";
import { equal } from "./assert.ts";
import type { Sandbox } from "./system.ts";

export const terminal = { columns: 80, rows: 24 };
export const sh = (script: string) => ["sh", "-c", script];
export const open = (command: string[], launch: Partial<Launch> = {}) =>
  start({ command, terminal, ...launch }, new Lifetime());

export async function play(command: string[], lines: string[] = [], launch: Partial<Launch> = {}) {
  await using running = await open(command, launch);
  const steps = [await running.next()];
  for (const line of lines) {
    running.type(line);
    steps.push(await running.next());
  }
  const printed = steps.map((step) => step.printed);
  return { printed, text: steps.map(({ shown }) => shown).join(""), stop: steps.at(-1)!.stop };
}

/** Compiles a C program from the body of its `main`, and gives its command. */
export async function compile(box: Sandbox, main: string, flags: string[] = [], name = "program") {
  const headers = "poll pthread signal stdio stdlib sys/epoll sys/select termios time unistd".split(
    " ",
  );
  const includes = headers.map((header) => `#include <${header}.h>\n`).join("");
  box.write(`${name}.c`, `#define _GNU_SOURCE\n${includes}int main(void) {\n${main}\n}\n`);
  const { code, stderr } = await box.run(["cc", `${name}.c`, "-o", name, ...flags]);
  equal(code, 0, stderr);
  return [box.path(name)];
}
