import xterm from "npm:@xterm/headless@6.0.0";

/** A terminal emulator, so that tests assert what a person sees and not escape codes. */
export class Emulator {
  readonly term;

  constructor(cols = 80, rows = 24) {
    this.term = new xterm.Terminal({
      cols,
      rows,
      allowProposedApi: true,
      convertEol: true,
      scrollback: 1000,
    });
  }

  write(data: string | Uint8Array) {
    this.term.write(data);
  }

  /** The lines in the window, or in the scrollback too, once all that was written is drawn. */
  async lines({ scrollback = false } = {}) {
    await new Promise<void>((resolve) => this.term.write("", resolve));
    const { active } = this.term.buffer;
    const all = Array.from(
      { length: active.length },
      (_, row) => active.getLine(row)!.translateToString().trimEnd(),
    );
    return scrollback ? all : all.slice(active.baseY);
  }

  async text() {
    return (await this.lines()).join("\n");
  }

  hasColour() {
    const { active } = this.term.buffer;
    for (let row = 0; row < active.length; row++) {
      for (let col = 0; col < this.term.cols; col++) {
        if (!active.getLine(row)!.getCell(col)!.isAttributeDefault()) return true;
      }
    }
    return false;
  }

  async isRestored() {
    await this.lines();
    const { buffer, modes } = this.term;
    return buffer.active.type === "normal" && modes.mouseTrackingMode === "none" &&
      modes.wraparoundMode && !modes.bracketedPasteMode;
  }

  [Symbol.dispose]() {
    this.term.dispose();
  }
}
