// The modules of browser/, carried inside the page so that it also opens from disk.

import comments from "./browser/comments.js" with { type: "text" };
import desk from "./browser/desk.js" with { type: "text" };
import dom from "./browser/dom.js" with { type: "text" };
import editing from "./browser/editing.js" with { type: "text" };
import foot from "./browser/foot.js" with { type: "text" };
import grid from "./browser/grid.js" with { type: "text" };
import keys from "./browser/keys.js" with { type: "text" };
import main from "./browser/main.js" with { type: "text" };
import outbox from "./browser/outbox.js" with { type: "text" };
import patch from "./browser/patch.js" with { type: "text" };
import queue from "./browser/queue.js" with { type: "text" };
import search from "./browser/search.js" with { type: "text" };
import source from "./browser/source.js" with { type: "text" };
import typing from "./browser/typing.js" with { type: "text" };

/** Each module's text, by the name of its file. The page starts at `main`. */
export const MODULES: Readonly<Record<string, string>> = {
  ...{ comments, desk, dom, editing, foot, grid, keys },
  ...{ main, outbox, patch, queue, search, source, typing },
};
