/** Prints a titled table in Markdown, as the docs hold it. */
export function printTable(title: string, header: string[], rows: (string | number)[][]) {
  const lines = [header, header.map(() => "---"), ...rows].map((cells) =>
    `| ${cells.join(" | ")} |`
  );
  console.log(`\n${title}\n\n${lines.join("\n")}`);
}

export const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
export const mean = (values: number[]) =>
  values.reduce((sum, value) => sum + value, 0) / values.length;
export const range = (length: number) => Array.from({ length }, (_, index) => index);
