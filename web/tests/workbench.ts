import type { Page } from "@playwright/test";

export const PUZZLE = ".6.5.....9.1.6.2........1768.239..6..9.....3..7..569.1743........5.2.6.3.....5.1.";
export const OTHER = "...7.1..67...6..5.63....8..8....5.....34.69.....2....8..1....62.4..5...73..6.9...";

export const element = (grid: string) => `<puzzle>${grid}</puzzle>`;
export const packOf = (grids: string[], end = "\n") =>
  ['<puzzlePack><puzzles rating="4">', ...grids.map(element), "</puzzles></puzzlePack>"].join(end);

export const summary = (page: Page) => page.getByRole("status", { name: "Summary" });
export const verdict = (page: Page) => page.getByRole("status", { name: "Verdict" });
export const problems = (page: Page) => page.getByRole("region", { name: "Problems" }).getByRole("listitem");
export const text = (page: Page) => page.getByRole("textbox", { name: "The file's text" });
export const cell = (page: Page, row: number, column: number) => page.getByLabel(`Row ${row}, column ${column}:`);
export const download = (page: Page) => page.getByRole("dialog").getByRole("button", { name: "Download", exact: true });

export async function open(page: Page, name: string, content: string | Buffer) {
  const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
  await page.getByLabel(/Choose a file|Open another file/).setInputFiles(file);
}

/** Distinct valid puzzles: one puzzle with its digits renamed. */
export function manyPuzzles(count: number): string[] {
  return Array.from({ length: count }, (_, index) => {
    const left = Array.from("123456789");
    const names: string[] = [];
    for (let rest = index; left.length > 0; rest = Math.floor(rest / (left.length + 1))) {
      names.push(...left.splice(rest % left.length, 1));
    }
    return PUZZLE.replace(/\d/g, (digit) => names[Number(digit) - 1] ?? "");
  });
}
