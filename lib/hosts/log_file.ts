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

/** The score log on disk. Nothing is looked up or loaded until a game uses it. */
export function fileLog(chosen?: string): Log {
  let path = chosen;
  const locate = (): string =>
    path ??= Deno.env.get("REPRISE_LOG") || `${dataFolder()}/reprise/scores.jsonl`;
  return {
    get name() {
      return path ?? "the score log";
    },
    async *read() {
      yield* (await files()).readChunks(locate());
    },
    append: async (line) => (await files()).appendLine(locate(), line),
  };
}
