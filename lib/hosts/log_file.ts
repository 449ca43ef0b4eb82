import { UserError } from "../core/errors.ts";
import type { Log } from "../core/host.ts";

function dataFolder(): string {
  const required = (variable: string): string => {
    const value = Deno.env.get(variable);
    if (value) return value;
    throw new UserError(`${variable} is not set, so name a file with --log or REPRISE_LOG`);
  };
  if (Deno.build.os === "windows") return required("LOCALAPPDATA");
  if (Deno.build.os === "darwin") return `${required("HOME")}/Library/Application Support`;
  return Deno.env.get("XDG_DATA_HOME") || `${required("HOME")}/.local/share`;
}

/** The file functions bring `node:path` with them, which a game's start can do without. */
function files(): Promise<typeof import("./files.ts")> {
  return import("./files.ts");
}

/** `scores.jsonl` becomes `scores.daily.jsonl`. The device that stands for no log stays itself. */
export function siblingPath(path: string, sibling?: string): string {
  if (!sibling || /^(\/dev\/null|nul)$/i.test(path)) return path;
  return path.replace(/(?<=[^/\\])\.[^./\\]+$|$/, (extension) => `.${sibling}${extension}`);
}

/** A log on disk. Nothing is looked up or loaded until a game uses it. */
export function fileLog(chosen?: string, sibling?: string): Log {
  let path = chosen && siblingPath(chosen, sibling);
  const locate = (): string =>
    path ??= siblingPath(
      Deno.env.get("REPRISE_LOG") || `${dataFolder()}/reprise/scores.jsonl`,
      sibling,
    );
  return {
    get name() {
      return path ?? `the ${sibling ?? "score"} log`;
    },
    exists: async () => (await files()).inspect(locate()) !== undefined,
    async *read() {
      yield* (await files()).readChunks(locate());
    },
    append: async (line) => (await files()).appendLine(locate(), line),
  };
}
