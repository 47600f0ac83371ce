import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sudoku } from "parlour";
import { button, expect, root, SHELL_WORDS, test } from "./fixtures";
import { download, OTHER, open, PUZZLE, packOf } from "./workbench";

test.beforeEach(({ page }) => page.goto("#/packs"));

test("Packs shows a title holding markup as text, and publishes it in every kind of file", async ({
  page,
  save,
  run,
}) => {
  const title = '<img src=x onerror="console.error(1)"> & Tea';
  await open(page, "<b>Tea-Medium.spp", packOf([PUZZLE, OTHER]));
  await expect(page.getByLabel("File name")).toHaveValue("<b>Tea-Medium.spp");
  await page.getByLabel("File name").fill("Tea-Medium.spp");
  await button(page, "Credits…").click();
  await page.getByLabel("Title").fill(title);
  await page.getByLabel("Authors").fill("A. Setter\nB. Guest");
  await page.getByLabel("Date").fill("<i>soon</i>");
  await button(page, "Set the credits").click();
  await expect(page.getByRole("alert")).toContainText("<i>soon</i>");
  await page.getByLabel("Date").fill("2024");
  await button(page, "Set the credits").click();
  await expect(page.getByRole("heading", { name: title })).toBeVisible();
  await expect(page.locator("main img")).toHaveCount(0);

  await button(page, "Download…").click();
  const pack = await save(download(page));
  expect(JSON.parse(run("spp", ["info", "--json", pack]).stdout)).toMatchObject({
    credits: { title: [title], creator: ["A. Setter", "B. Guest"], date: ["2024"] },
  });
  await page.getByLabel("PDF booklet").check();
  const printed = execFileSync("pdftotext", [await save(download(page)), "-"], { encoding: "utf8" });
  expect(printed).toContain("<img src=x");
  for (const kind of ["Zip", "CAB installer"]) {
    await page.getByRole("radio", { name: kind }).check();
    expect(run("spp", ["validate", "--json", await save(download(page))]).stdout).toMatch(/"puzzles": ?2/);
  }
});

test("Packs makes the command's book, picture and workbook, and says why a book is refused", async ({
  page,
  save,
  run,
  folder,
}) => {
  const fetched: string[] = [];
  page.context().on("request", (request) => fetched.push(request.url()));
  const sameAs = (path: string, line: string) => {
    run("spp", line.split(" "));
    expect(readFileSync(path).equals(readFileSync(join(folder, line.split(" ").at(-1) ?? ""))), line).toBe(true);
  };
  const pack = Buffer.from(sudoku.generate(24, { seed: 1, ratings: { start: 1, end: 1 } }).bytes ?? []);
  writeFileSync(join(folder, "Tea.spp"), pack);
  await open(page, "Tea.spp", pack);
  await button(page, "Download…").click();
  await page.getByLabel("Other format").check();
  sameAs(await save(download(page)), "convert Tea.spp -o a.xlsx");
  await page.getByLabel("Write as").selectOption("csv");
  sameAs(await save(download(page)), "convert Tea.spp -o a.csv");
  await page.getByLabel("Write as").selectOption("site");
  sameAs(await save(download(page)), `convert Tea.spp --site ${page.url().split("#")[0]} -o a.txt`);
  await page.getByLabel("Write as").selectOption("ipuz");
  await page.getByLabel("Number of the puzzle").fill("2");
  sameAs(await save(download(page)), "select Tea.spp --puzzles 2 -o a.ipuz");
  expect(fetched.join()).not.toMatch(/print[^/]*\.wasm/);

  await page.getByLabel("Picture").check();
  await page.getByLabel("Number of the puzzle").fill("3");
  await page.getByLabel("Show").selectOption("solution");
  await page.getByLabel("Width").fill("300px");
  sameAs(await save(download(page)), "draw Tea.spp --puzzles 3 --solution --size 300px -o a.png");
  expect(fetched.join()).toMatch(/print[^/]*\.wasm/);

  await page.getByLabel("Paperback").check();
  await page.getByLabel("Printing service").selectOption("lulu");
  await page.getByLabel("Trim size").selectOption("8x10");
  await download(page).click();
  await expect(page.getByRole("alert")).toContainText(/Lulu does not print the size.*“Trim size”/);
  await expect(page.getByRole("alert")).not.toContainText(SHELL_WORDS);

  await page.getByLabel("Trim size").selectOption("6x9");
  await page.getByLabel("Language").selectOption("de");
  await page.getByLabel("Large print").check();
  await page.getByText("More options").click();
  copyFileSync(join(root, "assets/fonts/bold.ttf"), join(folder, "own.ttf"));
  await page.getByLabel("Add a font").setInputFiles(join(folder, "own.ttf"));
  const flags = "--book --service lulu --paper 6x9 --language de --large-print --font own.ttf";
  sameAs(await save(download(page)), `print Tea.spp ${flags} --cover c.pdf -o a.pdf`);
  const cover = await save(button(page, "Download the cover"));
  expect(readFileSync(cover).equals(readFileSync(join(folder, "c.pdf")))).toBe(true);
});
