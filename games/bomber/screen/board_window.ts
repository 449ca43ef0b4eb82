// The window onto a board: it draws what it is given, and handles the keys that only look around.

import type { InteractiveHost, Size } from "../../../lib/core/host.ts";
import { joinLines } from "../../../lib/core/text.ts";
import type { Key } from "../../../lib/tui/keys.ts";
import { Page, SMALLEST_WINDOW, tooSmallLines } from "../../../lib/tui/page.ts";
import { type FullScreen, openScreen } from "../../../lib/tui/screen.ts";
import { type Paint, painter } from "../../../lib/tui/style.ts";
import type { Extent, Position } from "../rules/area.ts";
import type { State } from "../rules/game.ts";
import { composeBoardFrame } from "./frame.ts";
import { helpLines } from "./help.ts";
import type { BoardScene, SceneContent } from "./scene.ts";
import { clamp, type Focus, tileUnder, type Viewport } from "./viewport.ts";

const SCROLL_MARGIN = 2;
const WHEEL_ROWS = 3;
const CORNER: Position = { row: 0, col: 0 };

/** How far a key moves the cursor, in rows and columns, where `page` is what the window shows. */
function stepOf(key: string, page: Extent): [number, number] | undefined {
  const steps: [string[], number, number][] = [
    [["up", "k", "ctrl-p"], -1, 0],
    [["down", "j", "ctrl-n"], 1, 0],
    [["left", "h"], 0, -1],
    [["right", "l"], 0, 1],
    [["page-up", "K", "ctrl-b"], -page.rows, 0],
    [["page-down", "J", "ctrl-f"], page.rows, 0],
    [["H"], 0, -page.cols],
    [["L"], 0, page.cols],
    [["wheel-up"], -WHEEL_ROWS, 0],
    [["wheel-down"], WHEEL_ROWS, 0],
    [["g"], -Infinity, 0],
    [["G"], Infinity, 0],
    [["home", "ctrl-a"], 0, -Infinity],
    [["end", "ctrl-e"], 0, Infinity],
  ];
  const step = steps.find(([keys]) => keys.includes(key));
  return step && [step[1], step[2]];
}

export class BoardWindow implements Disposable {
  readonly page = new Page();
  readonly #screen: FullScreen;
  readonly #paint: Paint;
  /** Every game in one window has a board of this size. */
  readonly #extent: Extent;
  #content: () => SceneContent;
  #showsValues = false;
  #focus: Focus = { origin: CORNER, cursor: CORNER, margin: 0 };

  /** `goal` is what the help says in place of the mode's own. */
  constructor(readonly host: InteractiveHost, start: State, private readonly goal?: string) {
    this.#paint = painter(host.terminal.colour);
    this.#extent = { rows: start.board.rows, cols: start.board.cols };
    this.#content = () => ({ start, turns: [], messages: [], keys: [] });
    this.#screen = openScreen(host, (size) => this.#render(size), { mouse: true });
  }

  get cursor(): Position {
    return this.#focus.cursor;
  }

  /** `content` is asked again for each drawing. */
  present(content: () => SceneContent, showsValues: boolean = this.#showsValues): void {
    this.#content = content;
    this.#showsValues = showsValues;
  }

  draw(): void {
    this.#screen.draw();
  }

  /** Moves the cursor, and scrolls to keep `margin` tiles in view around it. */
  lookAt({ row, col }: Position, margin: number = SCROLL_MARGIN): void {
    const { rows, cols } = this.#extent;
    const cursor = { row: clamp(row, 0, rows - 1), col: clamp(col, 0, cols - 1) };
    this.#focus = { ...this.#focus, cursor, margin };
  }

  /**
   * Handles the keys that scroll or change the view, but for those in `taken`, and returns the
   * first other key. A click on a tile is `enter`, and the end of input is `q`.
   */
  async nextKey(taken: readonly string[] = []): Promise<string> {
    for (let key; (key = await this.#screen.nextKey());) {
      const size = this.host.terminal.size();
      if (tooSmallLines(size)) {
        if (key.name.toLowerCase() === "q") break;
      } else if (this.page.isOpen) this.page.press(key.name, size);
      else {
        const name = taken.includes(key.name) ? key.name : this.#lookAround(key, size);
        if (name) return name.toLowerCase();
      }
    }
    return "q";
  }

  /** Leaves the full screen, and prints its last picture where it stays in view. */
  leave(): void {
    this.#screen.close();
    const { columns, rows } = this.host.terminal.size();
    const size = {
      columns: Math.max(columns, SMALLEST_WINDOW.columns),
      rows: Math.max(rows, SMALLEST_WINDOW.rows),
    };
    const scene = { ...this.#scene(), aim: undefined, messages: [], keys: [], panel: [] };
    const { lines } = composeBoardFrame(scene, size, this.#paint);
    this.host.write(`${joinLines(lines).trimEnd()}\n\n`);
  }

  [Symbol.dispose](): void {
    this.#screen.close();
  }

  #scene(): BoardScene {
    const content = this.#content();
    const state = content.turns.at(-1)?.state ?? content.start;
    return { ...content, state, showsValues: this.#showsValues, focus: this.#focus };
  }

  #compose(scene: BoardScene, size: Size): { lines: string[]; viewport: Viewport } {
    const frame = composeBoardFrame(scene, size, this.#paint);
    this.#focus = { ...this.#focus, origin: frame.viewport.origin };
    return frame;
  }

  #render(size: Size): string[] {
    return tooSmallLines(size) ??
      (this.page.isOpen
        ? this.page.render(size, this.#paint)
        : this.#compose(this.#scene(), size).lines);
  }

  /** Acts on a key that scrolls or changes the view. Any other key's name is returned. */
  #lookAround({ name, at }: Key, size: Size): string | undefined {
    const scene = this.#scene();
    // Keys in a burst arrive before the drawing that would have brought the viewport up to date.
    const { viewport } = this.#compose(scene, size);
    const step = stepOf(name, viewport);
    if (step) {
      // With no aim to move, the first step already scrolls.
      const { origin, rows, cols } = viewport;
      const middle = { row: origin.row + ((rows - 1) >> 1), col: origin.col + ((cols - 1) >> 1) };
      const { row, col } = scene.aim ?? middle;
      this.lookAt({ row: row + step[0], col: col + step[1] }, scene.aim ? SCROLL_MARGIN : Infinity);
    } else if (at) {
      const pointed = tileUnder(viewport, at);
      // No margin, or the board would slide away under the mouse.
      if (pointed) this.lookAt(pointed, 0);
      if (pointed && name === "click") return "enter";
    } else if (name === "v" || name === "tab") {
      this.#showsValues = scene.state.mode.showsValues && !this.#showsValues;
    } else if (name === "i" || name === "f1") {
      this.page.open(helpLines(scene, size.columns, this.#paint, this.goal));
    } else return name;
    return undefined;
  }
}
