// Loading a module by its path takes a permission, unless it is also imported in the usual way.
// The library imports this file, so that it plays every game with no permission at all.

import "./bomber/daily/program.ts";
import "./bomber/lines/results.ts";
import "./bomber/program.ts";
import "./bomber/puzzle/in_lines.ts";
import "./bomber/screen/sitting.ts";
import "./rpsls/program.ts";
import "./rpsls/screen/screen_view.ts";
