# Compiles a script and the modules of its own that it imports, and runs none of them.
# The arguments are the script, and further folders to look for modules in.

import _ast as ast
import os
import sys

script, *above = sys.argv[1:]
folders = [os.path.dirname(script), *above]


def own_files(module):
    """The sources that importing it would load, or None if it is in none of the folders."""
    parts = module.split(".")
    for folder in folders:
        places = [os.path.join(folder, *parts[: n + 1]) for n in range(len(parts))]
        paths = [place + end for place in places for end in (".py", "/__init__.py")]
        found = [os.path.relpath(path) for path in paths if os.path.isfile(path)]
        if found:
            return found
    return None


def is_elsewhere(module):
    name = module.split(".")[0]
    path = [*map(os.path.abspath, folders), *sys.path]
    return name in sys.modules or any(finder.find_spec(name, None) for finder in sys.meta_path) \
        or sys.meta_path[-1].find_spec(name, path)


waiting = [script]
for path in waiting:
    try:
        tree = compile(open(path, "rb").read(), path, "exec", ast.PyCF_ONLY_AST)
        compile(tree, path, "exec")
    except (SyntaxError, ValueError) as error:
        import traceback

        print("".join(traceback.format_exception_only(type(error), error)), end="", flush=True)
        is_old = "Missing parentheses in call" in str(error)
        sys.exit("This needs Python 2." if is_old else "(Python %d.%d)" % sys.version_info[:2])
    for node in tree.body:
        modules = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        if isinstance(node, ast.ImportFrom) and not node.level:
            modules = [node.module + "." + alias.name for alias in node.names]
        for module in modules:
            found = own_files(module)
            if not found and not is_elsewhere(module):
                sys.exit("This needs the module %s." % module.split(".")[0])
            waiting += [each for each in found or [] if each not in waiting]
