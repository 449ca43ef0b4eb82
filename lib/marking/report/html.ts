// HTML in which every value is text unless it was made here, and the parts that both pages share.

import { createHash } from "node:crypto";
import type { Detail, Finding, Verdict } from "../../report/result.ts";
import { SHARED_STYLE } from "./page/shared_style.ts";

/** A sign for each verdict, so that none is told by colour alone. */
export const SIGNS: Readonly<Record<Verdict, string>> = {
  pass: "✓",
  fail: "✕",
  unread: "?",
  note: "i",
};
/** Spaces matter in these too, though a terminal may wrap them. */
const TYPED = ["Started", "Typed"];

export class Markup {
  constructor(readonly text: string) {}
}

type Value = string | number | false | Markup | readonly Value[];

/** Replaces what would be invisible, or would reorder the text around it. */
export function legible(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]|\p{Bidi_Control}/gu, "\ufffd").toWellFormed();
}

function render(value: Value): string {
  if (value instanceof Markup) return value.text;
  if (typeof value === "object") return value.map(render).join("");
  if (value === false) return "";
  return legible(String(value)).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** Not named `html`, or `deno fmt` would lay it out, and spaces matter in it. */
export function markup(parts: TemplateStringsArray, ...values: Value[]): Markup {
  const raw = parts.map((part) => part.replace(/\n\s*/g, "\n"));
  return new Markup(String.raw({ raw }, ...values.map(render)));
}

/** A whole page, which may load nothing and run no script but its own. */
export function page(title: string, body: Markup, style: string = "", script: string = ""): string {
  const hash = createHash("sha256").update(script).digest("base64");
  const policy = `default-src 'none'; style-src 'unsafe-inline'${
    script && `; script-src 'sha256-${hash}'`
  }`;
  return markup`<!DOCTYPE html>
    <html lang="en">
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <title>${title}</title>
    <style>${new Markup(SHARED_STYLE + style)}</style>
    ${body}
    ${script !== "" && markup`<script type="module">${new Markup(script)}</script>`}
    </html>
  `.text;
}

export function sign(verdict: Verdict): Markup {
  return markup`<span class="sign ${verdict}" aria-hidden="true">${SIGNS[verdict]}</span>`;
}

/** An adapter is the marker's business. */
export function forStudent(details: readonly Detail[] = []): Detail[] {
  return details.filter(({ label }) => label !== "Adapter");
}

/** One check with its evidence. */
export function checkCard(
  id: string,
  title: string,
  { verdict, summary, details = [] }: Finding,
): Markup {
  const rows = details.map(({ label, text, isVerbatim }) =>
    markup`<dt>${label}</dt><dd>${
      isVerbatim || TYPED.includes(label) ? markup`<pre tabindex="0">\n${text}</pre>` : text
    }</dd>`
  );
  return markup`<article class="check" data-check="${id}">
    <h3>${
    sign(verdict)
  }<span class="verdict ${verdict}">${verdict}</span> <code>${id}</code> <span class="title">${title}</span></h3>
    <p>${summary}</p>${rows.length > 0 && markup`<dl>${rows}</dl>`}
  </article>`;
}
