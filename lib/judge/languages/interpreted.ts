// What the interpreted languages share.

import { posix } from "node:path";
import type { ToolNeed } from "../build/tools.ts";
import type { Attempt, Project, Source } from "./language.ts";

/** The entry as a command names it. It runs from a copy, since it may write beside itself. */
export function scriptPath({ home }: Project, entry: Source): string {
  return `./${posix.relative(home, entry.path)}`;
}

/** A `build` that has the interpreter check the syntax of each of the program's sources. */
export function checkedBy(
  interpreter: ToolNeed,
  checkFlag: string,
): (project: Project, entry: Source) => Promise<Attempt> {
  return async (project, entry) => {
    const tool = project.folder.require(interpreter);
    for (const { path } of project.tree.parts) {
      const ran = await project.folder.run([tool, checkFlag, `./${path}`]);
      if (!ran.ok) return { ran };
    }
    const command = (): string[] => [tool, scriptPath(project, entry)];
    return { ran: { ok: true, output: "" }, program: { command, paths: [entry.path] } };
  };
}
