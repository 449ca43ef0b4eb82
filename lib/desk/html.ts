// HTML in which every value is text unless it was made here.

import { hash, randomUUID } from "node:crypto";
import { legible } from "../core/text.ts";
import SHARED_STYLE from "./styles/shared.css" with { type: "text" };

/** A screen of output is scaled as if it had the next of these numbers of columns. */
export const SCREEN_WIDTHS: readonly number[] = Array.from({ length: 25 }, (_, n) => 10 * (n + 1));
/** On paper, a wider one would be too small to read, so it is wrapped. */
const WIDEST_PRINTED = 120;
/** The page's policy allows no `style` attribute, so each width has a rule. */
const WIDTH_RULES = SCREEN_WIDTHS.map((width) => {
  const rule = `[data-columns="${width}"] { --columns: ${width}; --rows: pre; }`;
  return width > WIDEST_PRINTED ? `@media screen { ${rule} }\n` : `${rule}\n`;
}).join("");

export class Markup {
  constructor(readonly text: string) {}
}

type Value = string | number | false | undefined | Markup | readonly Value[];

function render(value: Value): string {
  if (value instanceof Markup) return value.text;
  if (typeof value === "object") return value.map(render).join("");
  if (value === false || value === undefined) return "";
  return legible(String(value)).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** Not named `html`, or `deno fmt` would lay it out, and spaces matter in it. */
export function markup(parts: TemplateStringsArray, ...values: Value[]): Markup {
  const raw = parts.map((part) => part.replace(/\n\s*/g, "\n"));
  return new Markup(String.raw({ raw }, ...values.map(render)));
}

/** A card with a heading, and perhaps a line on how to read it. */
export function panel(heading: string, content: Value, hint?: string): Markup {
  return markup`<section class="panel"><h2>${heading}</h2>${
    hint && markup`<p class="hint">${hint}</p>`
  }${content}</section>`;
}

/** Their box is there even if it is empty, so that a redraw finds what follows in its place. */
export function notices(texts: readonly Value[]): Markup {
  const shown = texts.filter(Boolean).map((text) => markup`<p class="notice">${text}</p>`);
  return markup`<div class="notices">${shown}</div>`;
}

/** A module in a data: address has no folder, so its imports become names in an import map. */
function scripts(modules: Readonly<Record<string, string>>, nonce: string): Markup {
  const imports = Object.entries(modules).map(([name, code]) => {
    const bytes = new TextEncoder().encode(code.replace(/(?<=from ")\.\/(?=\w+\.js";$)/gm, ""));
    return [`${name}.js`, `data:text/javascript;base64,${bytes.toBase64()}`];
  });
  const map = new Markup(JSON.stringify({ imports: Object.fromEntries(imports) }));
  return markup`<script type="importmap" nonce="${nonce}">${map}</script>
    <script type="module" nonce="${nonce}">import "main.js";</script>`;
}

interface PageOptions {
  readonly style?: string;
  /** The text of each module, by the name of its file. `main` is run. */
  readonly modules?: Readonly<Record<string, string>>;
  /** The script may talk to the server that the page came from. */
  readonly isServed?: boolean;
}

/** A whole page, which may load nothing, and has no style or script but its own. */
export function page(title: string, body: Markup, options: PageOptions = {}): string {
  const { modules, isServed } = options;
  const style = SHARED_STYLE + WIDTH_RULES + (options.style ?? "");
  // A file must come out the same each time. Its hash is as hard to foresee as a random number.
  const nonce = modules && (isServed ? randomUUID() : hash("sha256", body.text));
  const policy = [
    "default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:",
    `style-src 'sha256-${hash("sha256", style, "base64")}'`,
    ...nonce ? [`script-src 'nonce-${nonce}'`] : [],
    ...isServed ? ["connect-src 'self'"] : [],
  ];
  return markup`<!DOCTYPE html>
    <html lang="en">
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
    <title>${title}</title>
    <link rel="icon" href="data:,">
    <style>${new Markup(style)}</style>
    ${body}
    ${modules && nonce && scripts(modules, nonce)}
    </html>
  `.text;
}
