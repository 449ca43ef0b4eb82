// How many cells a character takes. xterm's own table is Unicode 6's, in which an emoji takes one.

import type xterm from "npm:@xterm/headless@6.0.0";
import { eastAsianWidth } from "npm:get-east-asian-width@1.7.0";

/** Marks, and the later letters of a Korean syllable. A soft hyphen is drawn. */
const JOINS_THE_LAST = /(?!\u00ad)[\p{Mn}\p{Me}\p{Cf}\u1160-\u11ff]/u;

const ZERO_WIDTH_JOINER = 0x200d;

function wcwidth(code: number): 0 | 1 | 2 {
  if (code < 0x80) return 1;
  return JOINS_THE_LAST.test(String.fromCodePoint(code)) ? 0 : eastAsianWidth(code);
}

export const CURRENT_WIDTHS: xterm.IUnicodeVersionProvider = {
  version: "current",
  wcwidth,
  // From the lowest bit: whether it joins the last cell, two bits of width, and a state of ours.
  charProperties(code, last) {
    const [width, lastWidth] = [wcwidth(code), last >> 1 & 3];
    const followsJoiner = last >> 3 === 1 && code >= 0x80;
    const joins = lastWidth > 0 && (width === 0 || followsJoiner);
    return (code === ZERO_WIDTH_JOINER ? 1 << 3 : 0) | (joins ? lastWidth << 1 | 1 : width << 1);
  },
};
