// A sandbox for a command that the user has typed.

import { statSync } from "node:fs";
import { dirname, isAbsolute } from "node:path";
import { isPresent } from "../hosts/files.ts";
import { chooseConfinement, type Confine, Confinement } from "./confinement.ts";
import { findTool, holdsHome } from "./sandbox/tools.ts";

/** It shows the command's files, and a script's neighbours. */
export function sandboxFor([program, ...args]: readonly string[]): Confine {
  const tool = findTool(program);
  const named = args.filter((word) => isAbsolute(word) && isPresent(word)).map((path) =>
    statSync(path).isFile() && !holdsHome(dirname(path)) && dirname(path) !== "/tmp"
      ? dirname(path)
      : path
  );
  return new Confinement(chooseConfinement("leave out --sandbox")).confine({
    tools: tool ? [tool] : [],
    readable: [...tool || !isAbsolute(program) ? [] : [program], ...named]
      .filter((path) => !holdsHome(path)),
    realPaths: tool && { [program]: tool.path },
  });
}
