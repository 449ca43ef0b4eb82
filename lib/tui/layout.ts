// Laying out plain text. Colour goes on afterwards, because its codes have no width.

/** Lays items out in as few lines as the width allows, without breaking one. */
export function flow(items: readonly string[], gap: string, width: number): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const fits = lines.length > 0 && lines.at(-1)!.length + gap.length + item.length <= width;
    lines.push(fits ? lines.pop() + gap + item : item);
  }
  return lines;
}

export function wrap(text: string, width: number): string[] {
  return flow(text.split(" "), " ", width);
}

/** Two blocks side by side. Every line on the left must take `leftWidth` columns. */
export function beside(
  left: readonly string[],
  leftWidth: number,
  right: readonly string[],
): string[] {
  return Array.from(
    { length: Math.max(left.length, right.length) },
    (_, row) =>
      right[row] ? `${left[row] ?? " ".repeat(leftWidth)}   ${right[row]}` : left[row] ?? "",
  );
}

/** Fills a window from the top with one block, and from the bottom with another. */
export function topAndBottom(
  top: readonly string[],
  bottom: readonly string[],
  rows: number,
): string[] {
  const above = top.slice(0, Math.max(0, rows - bottom.length));
  return [...above, ...Array(Math.max(0, rows - above.length - bottom.length)).fill(""), ...bottom];
}
