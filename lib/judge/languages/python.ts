// Python has no build, so it is compiled and its imports are looked for, without running it.

import { posix } from "node:path";
import { finding } from "../../report/result.ts";
import { type Build, failedBuild } from "../build/failure.ts";
import { requireTool } from "../build/toolchain.ts";
import type { BuildFolder } from "../build/build_folder.ts";

const LOOK = `
import ast, importlib.util, os, sys, traceback
waiting = sys.argv[1:]
for path in waiting:
    source = open(path, "rb").read()
    try:
        compile(source, path, "exec")
    except (SyntaxError, ValueError) as error:
        print("".join(traceback.format_exception_only(type(error), error)), end="")
        is_old = "Missing parentheses in call" in str(error)
        sys.exit("This needs Python 2." if is_old else "(Python %d.%d)" % sys.version_info[:2])
    for node in ast.parse(source).body:
        names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        if isinstance(node, ast.ImportFrom) and not node.level:
            names = [node.module]
        for name in (name.split(".")[0] for name in names):
            if os.path.isfile(name + ".py"):
                waiting += [name + ".py"] if name + ".py" not in waiting else []
            elif not os.path.isdir(name) and not importlib.util.find_spec(name):
                sys.exit("This needs the module %s." % name)
`;

export async function checkPython(folder: BuildFolder, path: string): Promise<Build> {
  const python = requireTool(folder.environment.toolchain, "python3");
  const ran = await folder.run(
    [python, "-I", "-c", LOOK, posix.basename(path)],
    posix.dirname(path),
  );
  if (!ran.ok) return failedBuild(`Loading ${path}`, ran);
  return { finding: finding("pass", `Python can load ${path}.`), program: { path, isArm: false } };
}
