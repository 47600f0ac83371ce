import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { archives } from "parlour";
import { button, expect, root, test } from "./fixtures";
import { OTHER, open, PUZZLE, packOf, summary, text } from "./workbench";

test.beforeEach(({ page }) => page.goto("#/packs"));

test("Packs opens a dropped cabinet, UTF-16 and legacy bytes, and names what it cannot open", async ({
  page,
  run,
  folder,
}) => {
  writeFileSync(join(folder, "A-Medium.spp"), packOf([PUZZLE]));
  writeFileSync(join(folder, "B-Medium.spp"), packOf([OTHER]));
  run("spp", ["package", "A-Medium.spp", "B-Medium.spp", "-o", "Both.cab"]);
  const cabinet = readFileSync(join(folder, "Both.cab"));
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(bytes)], "Both.cab"));
    return transfer;
  }, Array.from(cabinet));
  await page.getByText("Drop a puzzle file here").dispatchEvent("drop", { dataTransfer });
  await button(page, "B-Medium.spp").click();
  await expect(text(page)).toContainText(OTHER);

  await open(page, "Cut.cab", cabinet.subarray(0, 100));
  await expect(page.getByRole("alert")).toContainText("damaged-archive");

  const declared = (encoding: string) =>
    `<?xml version="1.0" encoding="${encoding}"?>\r\n<!-- café -->${packOf([PUZZLE], "\r\n")}`;
  const files = {
    "Wide-Medium.spp": Buffer.from(`\ufeff${declared("UTF-16")}`, "utf16le"),
    "Latin-Medium.spp": Buffer.from(declared("ISO-8859-1"), "latin1"),
    "Untrue-Medium.spp": Buffer.from(declared("utf-8"), "latin1"),
  };
  for (const [name, bytes] of Object.entries(files)) {
    await open(page, name, bytes);
    if (name.startsWith("Untrue")) await button(page, /café --\s*Western European \(windows-1252/).click();
    await expect(page.getByLabel("File name")).toHaveValue(name);
    await expect(summary(page)).toContainText("No problems");
    await expect(text(page)).toContainText('encoding="utf-8"?><!-- café -->');
  }
});

test("Packs refuses a file over its limit", async ({ page, folder }) => {
  const path = join(folder, "Huge.txt");
  writeFileSync(path, "");
  truncateSync(path, (64 << 20) + 1);
  await page.getByLabel("Choose a file").setInputFiles(path);
  await expect(page.getByRole("alert")).toContainText("limit-exceeded");
});

test("Packs shows a file in each encoding, and opens it in the one chosen", async ({ page }) => {
  const polish = Buffer.from([0xa3, 0xf3, 0x64, 0x9f]);
  await open(page, "Vol. 2 Medium", Buffer.concat([Buffer.from(`puzzle,author\n${PUZZLE},`), polish]));
  await expect(button(page, /£ódŸ\s*Western European/)).toBeVisible();
  await button(page, /Łódź\s*Central European/).click();
  await button(page, "Convert to a pack").click();
  await expect(page.getByLabel("File name")).toHaveValue("Vol. 2 Medium.spp");
  await expect(text(page)).toContainText("Łódź");
});

test("Packs offers encodings for the names in a zip, and for UTF-16 without a byte order mark", async ({ page }) => {
  const { bytes } = archives.create([{ name: "Lodz-Medium.spp", bytes: packOf([PUZZLE]) }], { format: "zip" });
  await open(
    page,
    "Old.zip",
    Buffer.from(Buffer.from(bytes).toString("latin1").replaceAll("Lodz", "\xa3\xf3d\x9f"), "latin1"),
  );
  await button(page, /^Łódź-Medium.spp\s*Central European/).click();
  await expect(page.getByLabel("File name")).toHaveValue("Łódź-Medium.spp");

  await open(page, "Wide.txt", Buffer.from(`${OTHER}\n`, "utf16le"));
  await button(page, /utf-16le/).click();
  await expect(text(page)).toHaveText(OTHER);
  await open(page, "Noise.bin", Buffer.alloc(100));
  await expect(page.getByRole("alert")).toContainText("unknown-format");
});

test("Packs opens workbooks and other programs' files, and shows the puzzle that the command reads", async ({
  page,
  run,
  folder,
}) => {
  const rows = (OTHER.match(/.{9}/g) ?? []).map((row) => Array.from(row, (cell) => Number(cell) || 0));
  const files = {
    "a.ipuz": { version: "http://ipuz.org/v2", kind: ["http://ipuz.org/sudoku#1"], puzzle: rows },
    "f-puzzles.json": { size: 9, grid: rows.map((row) => row.map((value) => (value ? { value, given: true } : {}))) },
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), JSON.stringify(content));
  const workbooks = ["xlsx", "ods"].map((kind) => join(root, `bindings/wasm/test/files/tea.${kind}`));
  for (const path of [...workbooks, ...Object.keys(files).map((name) => join(folder, name))]) {
    const [first = "", ...others] =
      run("spp", ["convert", path, "--to", "lines", "-o", "-"]).stdout.match(/[.\d]{81}/g) ?? [];
    await page.goto("#/packs");
    await page.getByLabel("Choose a file").setInputFiles(path);
    await expect(summary(page), path).toContainText(
      new RegExp(`Not a pack, but .*${others.length + 1} puzzles?No problems`),
    );
    await expect(page.getByRole("gridcell")).toHaveText(Array.from(first, (cell) => cell.replace(/[.0]/, "")));
  }
});
