// Where the marker's page starts. The modules of this folder run in the browser, and are checked by
// `deno check --config lib/desk/browser/jsconfig.json lib/desk/browser`.

import { suggestComments } from "./comments.js";
import { Desk } from "./desk.js";
import { the } from "./dom.js";
import { Keys } from "./keys.js";

const desk = new Desk(the("#view").dataset.classId);
const keys = new Keys(desk);
desk.queue.listen((key) => keys.forKey(key), (target) => keys.forClick(target));
suggestComments();
