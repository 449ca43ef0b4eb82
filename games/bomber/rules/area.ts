export interface Position {
  readonly row: number;
  readonly col: number;
}

export interface Extent {
  readonly rows: number;
  readonly cols: number;
}

/** A rectangle of tiles. All four edges belong to it. */
export interface Area {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

/** Any set of tiles, as areas that do not overlap. Its cost does not grow with the board. */
export type Region = readonly Area[];

export function wholeOf({ rows, cols }: Extent): Area {
  return { top: 0, left: 0, bottom: rows - 1, right: cols - 1 };
}

/** The tiles within `range` rows and columns of a position. It may reach past the board. */
export function around({ row, col }: Position, range: number): Area {
  return { top: row - range, left: col - range, bottom: row + range, right: col + range };
}

export function holds(area: Area, { row, col }: Position): boolean {
  return area.top <= row && row <= area.bottom && area.left <= col && col <= area.right;
}

export function includes(region: Region, position: Position): boolean {
  return region.some((area) => holds(area, position));
}

export function tileCount(region: Region): number {
  return region.reduce((sum, a) => sum + (a.bottom - a.top + 1) * (a.right - a.left + 1), 0);
}

function overlap(a: Area, b: Area): Area | undefined {
  const top = Math.max(a.top, b.top);
  const left = Math.max(a.left, b.left);
  const bottom = Math.min(a.bottom, b.bottom);
  const right = Math.min(a.right, b.right);
  return top <= bottom && left <= right ? { top, left, bottom, right } : undefined;
}

export function inside(region: Region, window: Area): Region {
  const parts: Area[] = [];
  for (const area of region) {
    const part = overlap(area, window);
    if (part) parts.push(part);
  }
  return parts;
}

export function outside(region: Region, hole: Area): Region {
  const parts: Area[] = [];
  for (const area of region) {
    const cut = overlap(area, hole);
    if (!cut) {
      parts.push(area);
      continue;
    }
    const { top, left, bottom, right } = area;
    if (top < cut.top) parts.push({ top, left, bottom: cut.top - 1, right });
    if (cut.bottom < bottom) parts.push({ top: cut.bottom + 1, left, bottom, right });
    if (left < cut.left) {
      parts.push({ top: cut.top, left, bottom: cut.bottom, right: cut.left - 1 });
    }
    if (cut.right < right) {
      parts.push({ top: cut.top, left: cut.right + 1, bottom: cut.bottom, right });
    }
  }
  return parts;
}
