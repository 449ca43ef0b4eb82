// HTML in which every value is text unless it was made here.

import { createHash } from "node:crypto";
import { legible } from "../core/text.ts";
import SHARED_STYLE from "./styles/shared.css" with { type: "text" };

/** A screen of output is scaled as if it had the next of these numbers of columns. */
export const SCREEN_WIDTHS: readonly number[] = Array.from({ length: 25 }, (_, n) => 10 * (n + 1));
/** The page's policy allows no `style` attribute, so each width has a rule. */
const WIDTH_RULES = SCREEN_WIDTHS.map((n) => `[data-columns="${n}"] { --columns: ${n}; }\n`).join(
  "",
);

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

function allowing(code: string): string {
  return `'sha256-${createHash("sha256").update(code).digest("base64")}'`;
}

interface PageOptions {
  readonly style?: string;
  readonly script?: string;
  /** The script may talk to the server that the page came from. */
  readonly isServed?: boolean;
}

/** A whole page, which may load nothing, and has no style or script but its own. */
export function page(title: string, body: Markup, options: PageOptions = {}): string {
  const { script, isServed } = options;
  const style = SHARED_STYLE + WIDTH_RULES + (options.style ?? "");
  const policy = [
    "default-src 'none'; base-uri 'none'; form-action 'none'",
    `style-src ${allowing(style)}`,
    ...script ? [`script-src ${allowing(script)}`] : [],
    ...isServed ? ["connect-src 'self'"] : [],
  ];
  return markup`<!DOCTYPE html>
    <html lang="en">
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
    <title>${title}</title>
    <style>${new Markup(style)}</style>
    ${body}
    ${script && markup`<script type="module">${new Markup(script)}</script>`}
    </html>
  `.text;
}
