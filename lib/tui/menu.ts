import { isQuit } from "../core/dialogue.ts";
import { type Host, type InteractiveHost, isInteractive, type Size } from "../core/host.ts";
import { joinLines, lowerAscii } from "../core/text.ts";
import { flow, topAndBottom, wrap } from "./layout.ts";
import { tooSmallLines } from "./page.ts";
import { openScreen } from "./screen.ts";
import { painter } from "./style.ts";

export interface MenuItem {
  readonly label: string;
  readonly about: string;
}

export interface Menu<Item extends MenuItem> {
  readonly title: string;
  readonly items: readonly Item[];
  /** What a full screen shows under the items, as far as there is room. */
  readonly footer?: readonly string[];
}

const FIRST_ITEM_LINE = 2;
const LABEL_WIDTH = 8;
const KEYS = ["arrows choose", "Enter open", "q quit"];
const STEPS: Readonly<Record<string, number>> = {
  "up": -1,
  "k": -1,
  "shift-tab": -1,
  "down": 1,
  "j": 1,
  "tab": 1,
};

/** The item that a number, a name or a first letter stands for. */
function findItem<Item extends MenuItem>(items: readonly Item[], typed: string): Item | undefined {
  return items.find(({ label }, index) =>
    [String(index + 1), lowerAscii(label), lowerAscii(label[0])].includes(typed)
  );
}

async function chooseInLines<Item extends MenuItem>(
  host: Host,
  { title, items }: Menu<Item>,
): Promise<Item | undefined> {
  const rows = items.map(({ label, about }, index) =>
    `${index + 1} ${label.padEnd(LABEL_WIDTH)} ${about}`
  );
  host.write(joinLines([title, ...rows]));
  while (true) {
    const typed = lowerAscii(await host.ask(`Choose 1 to ${items.length}, or quit: `) ?? "quit");
    const item = findItem(items, typed);
    if (item || isQuit(typed)) return item;
  }
}

async function chooseOnScreen<Item extends MenuItem>(
  host: InteractiveHost,
  { title, items, footer = [] }: Menu<Item>,
  chosen: number,
  note: string,
): Promise<Item | undefined> {
  const paint = painter(host.terminal.colour);

  function render({ columns, rows }: Size): string[] {
    const isWide = items.every(({ about }) => LABEL_WIDTH + 6 + about.length <= columns);
    const lines = items.map(({ label, about }, index) => {
      const name = ` ${index + 1} ${label.padEnd(LABEL_WIDTH)}`;
      const shown = index === chosen ? `>${paint(name, "bold", "reverse")}` : ` ${name}`;
      return isWide ? `${shown}  ${about}` : shown;
    });
    const below = [isWide ? "" : items[chosen].about, note].filter(Boolean).flatMap((
      text,
    ) => ["", ...wrap(text, columns)]);
    const keys = flow(KEYS, "  ", columns).map((line) => paint(line, "dim"));
    return topAndBottom(
      [
        paint(title, "bold"),
        "",
        ...lines,
        ...below,
        "",
        ...footer.flatMap((line) => line.length > columns ? wrap(line, columns) : line),
      ],
      keys,
      rows,
    );
  }

  const screen = openScreen(host, (size) => tooSmallLines(size) ?? render(size), { mouse: true });
  try {
    for (let key; (key = await screen.nextKey());) {
      const name = key.name.toLowerCase();
      const pointed = key.at && items[key.at.row - FIRST_ITEM_LINE];
      if (name === "q" || name === "escape") break;
      if (pointed) chosen = items.indexOf(pointed);
      chosen = (chosen + (STEPS[name] ?? 0) + items.length) % items.length;
      const opens = name === "enter" || name === "space" || (name === "click" && pointed);
      const item = opens ? items[chosen] : findItem(items, name);
      if (item) return item;
    }
    return undefined;
  } finally {
    screen.close();
  }
}

/** Offers the items, starting at `last`, and with a `note` under them. Undefined means leave. */
export function choose<Item extends MenuItem>(
  host: Host,
  menu: Menu<Item>,
  last?: Item,
  note?: string,
): Promise<Item | undefined> {
  if (isInteractive(host)) {
    return chooseOnScreen(host, menu, last ? menu.items.indexOf(last) : 0, note ?? "");
  }
  if (note) host.warn(note);
  return chooseInLines(host, menu);
}
