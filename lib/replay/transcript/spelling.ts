/** How many letters must be added, dropped, changed or swapped to turn one word into the other. */
function distance(a: string, b: string, most: number): number {
  if (a === b) return 0;
  if (most === 0) return Infinity;
  if (a[0] === b[0]) return distance(a.slice(1), b.slice(1), most);
  const isSwap = a[0] === b[1] && a[1] === b[0];
  const skips = [[1, 0], [0, 1], [1, 1], ...isSwap ? [[2, 2]] : []];
  return 1 + Math.min(...skips.map(([x, y]) => distance(a.slice(x), b.slice(y), most - 1)));
}

/** The known word that this is a slip for: one slip in a short word, or two in a longer. */
export function nearestWord(word: string, known: readonly string[]): string | undefined {
  return [1, 2].values().map((most) =>
    known.find((name) => (most === 1 || name.length > 5) && distance(word, name, most) <= most)
  ).find(Boolean);
}
