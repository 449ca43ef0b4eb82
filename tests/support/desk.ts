// The desk in this process, on a class that nobody had to judge.

import { OpenClass } from "../../lib/desk/server/open_class.ts";
import { serveDesk } from "../../lib/desk/server/server.ts";
import type { Judgement } from "../../lib/judge/judgement.ts";
import { questionKey } from "../../lib/report/questions.ts";
import { judgementOf, storeClass } from "./class.ts";
import type { Sandbox } from "./system.ts";

export const PASSES = judgementOf({ build: "pass", winner: "pass" });
export const FAILS = judgementOf({ build: "pass", winner: "fail" });
export const FILES = { "main.c": "int main(void) {\n  return 42;\n}\n" };

/** `winner` waits on whether `student` is right for "Too high". */
export function asking(student: string): Judgement {
  const model = "Too high";
  const question = { key: questionKey(student, model), text: "Is it right?", model, student };
  const asked = { questions: [{ ...question, details: [] }], otherwise: PASSES.findings.winner };
  const winner = { verdict: "unread", summary: "It differs.", asked } as const;
  return { ...PASSES, findings: { ...PASSES.findings, winner } };
}

/** Students who pass both checks, and so have only the 10 points of Style open. */
export function passing(...names: string[]) {
  return Object.fromEntries(names.map((name) => [name, { judgement: PASSES, files: FILES }]));
}

export function decisionsOf(box: Sandbox, name: string) {
  const text = box.list("marks").includes("decisions") &&
      box.list("marks/decisions").includes(`${name}.json`)
    ? box.read(`marks/decisions/${name}.json`)
    : "{}";
  const { "version": _, "made-on": __, ...decisions } = JSON.parse(text);
  return decisions;
}

export function openDesk(box: Sandbox, students: Parameters<typeof storeClass>[1]) {
  storeClass(box.path("marks"), students);
  const warnings: string[] = [];
  const open = new OpenClass(box.path("marks"), async () => {}, (text) => warnings.push(text));
  const { server, ...addresses } = serveDesk(open);
  return {
    ...{ open, warnings, server, ...addresses },
    /** Sends an edit as the page does, and gives the status and the answer. */
    async edit(field: string[], text: string, was = "") {
      const stamp = open.folder.markOf(field[0])?.stamp ?? "";
      const body = JSON.stringify({ field: JSON.stringify(field), was, text, stamp });
      const answer = await fetch(new URL("edit", addresses.address), { method: "POST", body });
      return [answer.status, answer.ok ? await answer.text() : (await answer.json()).cause];
    },
    [Symbol.asyncDispose]: () => server.shutdown(),
  };
}
