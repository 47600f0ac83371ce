import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { packs } from "parlour";
import { button, expect, region, root, SHELL_WORDS, test } from "./fixtures";
import {
  cell,
  download,
  element,
  manyPuzzles,
  OTHER,
  open,
  PUZZLE,
  packOf,
  problems,
  summary,
  text,
  verdict,
} from "./workbench";

test.beforeEach(({ page }) => page.goto("#/packs"));

test("Packs marks each problem in the text and on the grid, and the keyboard alone fixes them", async ({
  page,
  save,
  run,
}) => {
  await page.getByRole("button", { name: "Try a pack with mistakes" }).press("Enter");
  await expect(summary(page)).toHaveText(/12 puzzles.*2 errors.*1 warning/);
  await expect(page.getByLabel("Puzzle number")).toHaveValue("3");
  await expect(page.getByLabel(/9, given, has a problem/)).toHaveCount(3);
  await expect(page.locator(".cm-line").nth(5).locator(".packs-error")).toHaveText(["9", "9", "9"]);

  await cell(page, 1, 1).focus();
  for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown", "End", "Delete"])
    await page.keyboard.press(key);
  await expect(verdict(page)).toContainText(/One solution.*Medium, 4 of 10/);
  await expect(problems(page)).toHaveCount(2);

  await problems(page).first().getByRole("button").first().press("Enter");
  await expect(verdict(page)).toContainText("More than one solution");
  await expect(page.getByLabel(/notes \d \d, has a problem/).first()).toBeVisible();
  await cell(page, 4, 5).press("9");
  await expect(summary(page)).toHaveText("12 puzzles1 warning");

  await problems(page).first().getByRole("button").first().press("Enter");
  await text(page).press("ControlOrMeta+z");
  await expect(summary(page)).toContainText("1 error");
  await button(page, "Redo").press("Enter");
  await expect(summary(page)).toHaveText("12 puzzles1 warning");

  await button(page, "Explain duplicate-puzzle").press("Enter");
  await expect(page.getByRole("dialog")).toContainText("Wrong");
  await page.keyboard.press("Escape");
  await expect(button(page, "Explain duplicate-puzzle")).toBeFocused();

  await button(page, "Download…").press("Enter");
  run("spp", ["validate", await save(() => download(page).press("Enter"))]);
});

test("Packs reports what the command reports", async ({ page, run }) => {
  const folder = join(root, "fixtures/spp/v1/invalid");
  const names = readdirSync(folder).filter((name) => name.endsWith(".spp"));
  expect(names.length).toBeGreaterThan(5);
  const { files }: { files: { path: string; diagnostics: { code: string; message: string }[] }[] } = JSON.parse(
    run("spp", ["validate", "--json", "--allow", "duplicate-puzzle", ...names.map((name) => join(folder, name))], {
      status: 1,
    }).stdout,
  );
  for (const { path, diagnostics } of files) {
    const codes = diagnostics.map(({ code }) => code);
    // The page asks for an encoding as it opens the file, and reads other formats rather than refuse them.
    if (codes.includes("encoding") || diagnostics[0]?.message.endsWith("not a pack")) continue;
    await open(page, basename(path), readFileSync(path));
    await expect(page.getByLabel("File name")).toHaveValue(basename(path));
    await expect(summary(page)).toHaveAttribute("aria-busy", "false");
    await expect(region(page, "Problems"), path).not.toContainText(SHELL_WORDS);
    const shown = await page.locator(".packs-code").allTextContents();
    expect(shown.filter((code) => code !== "duplicate-puzzle").sort(), path).toEqual(codes.sort());
  }
});

test("Packs converts pasted lines, leaves out a faulty one only when told to, and can undo that", async ({ page }) => {
  await page.getByLabel("Or paste puzzles").fill([PUZZLE, PUZZLE.slice(1), OTHER.replaceAll(".", "0")].join("\n"));
  await page.reload();
  await button(page, "Check the text").click();
  await expect(problems(page)).toHaveText([/80 cells.*line 2.*puzzle-length/]);
  await button(page, "Convert to a pack").click();
  await expect(page.getByRole("list", { name: "Faulty puzzles" })).toHaveText(/^Line 2: .*80 cells/);
  await button(page, "Leave them out").click();
  await expect(page.getByText("without puzzle 2 (line 2)")).toBeVisible();
  await page.goBack();
  await page.reload();
  await button(page, "Open Pasted.spp").click();
  await expect(page.getByLabel("File name")).toHaveValue("Pasted.spp");
  await expect(text(page)).toContainText(element(OTHER));
  await button(page, "Undo").click();
  await expect(page.getByLabel("File name")).toHaveValue("Pasted.txt");
  await expect(summary(page)).toContainText("3 puzzles");
});

test("Packs keeps an edited pack when Undo goes back past its conversion", async ({ page }) => {
  await page.getByLabel("Or paste puzzles").fill(PUZZLE);
  await button(page, "Check the text").click();
  await button(page, "Convert to a pack").click();
  await button(page, "Add a puzzle").click();
  await expect(summary(page)).toContainText("2 puzzles");
  for (const name of ["Pasted.txt", "Pasted.spp"]) {
    await page.reload();
    await expect(summary(page)).toContainText("puzzle");
    await page.keyboard.press("ControlOrMeta+z");
    await expect(page.getByLabel("File name")).toHaveValue(name);
  }
  await expect(summary(page)).toContainText("2 puzzles");

  await page.getByRole("link", { name: "All your files" }).click();
  await button(page, "Remove Pasted.spp").click();
  await expect(page.getByRole("dialog")).toContainText("The versions that Undo brings back will be lost");
});

test("Packs tidies, rates and adds to a pack, and keeps the work over a reload", async ({ page }) => {
  await open(page, "Tea-Medium.spp", packOf([PUZZLE.replaceAll(".", "0")]).replace('"4"', '"9"'));
  await expect(summary(page)).toContainText("1 error");
  await button(page, "Tidy").click();
  await expect(summary(page)).toContainText("No problems");
  await expect(verdict(page)).toContainText("The file says 9");
  await button(page, "Rate all").click();
  await expect(text(page)).toContainText('rating="4"');
  await button(page, "Add a puzzle").click();
  await expect(page.getByLabel("Puzzle number")).toHaveValue("2");
  await button(page, "7").click();
  await expect(text(page)).toContainText(element("7".padEnd(81, ".")));

  await page.reload();
  await expect(text(page)).toContainText(element("7".padEnd(81, ".")));
  await page.getByRole("link", { name: "All your files" }).click();
  await button(page, "Remove Tea-Medium.spp").click();
  await expect(page.getByRole("dialog")).toContainText("your work on it will be lost");
  await button(page, "Keep it").click();
  await button(page, "Open Tea-Medium.spp").click();
  await expect(summary(page)).toContainText("2 puzzles");
});

test("Packs finds and fixes the last of 100,000 puzzles on one line, and cancels a long job", async ({ page }) => {
  const grids = manyPuzzles(99_999).concat(`7${OTHER.slice(1)}`);
  await open(page, "Many-Medium.spp", `<!-- 🫖 -->${packOf(grids, "")}`);
  await expect(summary(page)).toHaveText(/100,000 puzzles.*error/);
  await expect(page.getByLabel("Puzzle number")).toHaveValue("100000");
  await expect(page.locator(".packs-error").first()).toHaveText("7");
  await cell(page, 1, 1).press("Delete");
  await expect(summary(page)).toContainText("No problems");

  await button(page, "Rate all").click();
  await expect(page.getByRole("progressbar", { name: "Rating" })).toHaveAttribute("value");
  await button(page, "Cancel").click();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await button(page, "Next puzzle").click();
  await expect(verdict(page)).toContainText("One solution");
});

test("Packs lists an error that follows more warnings than it can list", async ({ page }) => {
  const spaced = manyPuzzles(1500).map((grid) => ` ${grid}`);
  await open(page, "Spaced-Medium.spp", packOf([...spaced, `x${OTHER.slice(1)}`]));
  await expect(summary(page)).toHaveText("1,501 puzzles1 error1,500 warnings");
  await expect(problems(page).first()).toContainText("puzzle-character");
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/has a problem/);
  await expect(page.getByText("And 1,451 more")).toBeVisible();
});

test("Packs keeps a draft of each file, whichever tab opens it", async ({ page, context }) => {
  await page.getByLabel("Or paste puzzles").fill(PUZZLE);
  await button(page, "Check the text").click();
  await expect(summary(page)).toContainText("1 puzzle");
  const other = await context.newPage();
  await other.goto("#/packs");
  await open(other, "Other-Medium.spp", packOf([OTHER]));
  await expect(text(other)).toContainText(OTHER);
  await page.reload();
  await expect(text(page)).toHaveText(PUZZLE);

  await open(page, "Pasted.txt", OTHER);
  await expect(text(page)).toHaveText(OTHER);
  await page.goBack();
  await expect(text(page)).toHaveText(PUZZLE);
  await page.getByRole("link", { name: "All your files" }).click();
  await expect(region(page, "Your files").getByRole("listitem")).toHaveCount(3);
});

test("Packs keeps the Credits form over Escape and a reload", async ({ page }) => {
  await open(page, "Tea-Medium.spp", packOf([PUZZLE]));
  await button(page, "Credits…").click();
  await page.getByLabel("Title").fill("High tea");
  await page.keyboard.press("Escape");
  await page.reload();
  await expect(page.getByText("is not in the pack yet")).toBeVisible();
  await page.getByRole("link", { name: "All your files" }).click();
  await button(page, "Remove Tea-Medium.spp").click();
  await expect(page.getByRole("dialog")).toContainText("What you typed under Credits");
  await button(page, "Keep it").click();
  await button(page, "Open Tea-Medium.spp").click();
  await button(page, "Credits…").click();
  await button(page, "Set the credits").click();
  await expect(page.getByRole("heading", { name: "High tea" })).toBeVisible();
  await expect(page.getByText("is not in the pack yet")).toBeHidden();
});

test("Packs takes Delete after a problem is chosen, and Ctrl+Z on the grid", async ({ page }) => {
  await open(page, "Tea-Medium.spp", packOf([PUZZLE, `7${OTHER.slice(1)}`]));
  await problems(page).first().getByRole("button").first().click();
  await page.keyboard.press("Delete");
  await expect(summary(page)).toContainText("No problems");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(cell(page, 1, 1)).toHaveText("7");
  await page.keyboard.press("ControlOrMeta+Shift+z");
  await expect(cell(page, 1, 1)).toHaveText("");
});

test("Packs advises a name that keeps its words, and has the pack's level", async ({ page }) => {
  await open(page, "Vol. 2 Medium", packOf([PUZZLE]));
  await expect(problems(page)).toHaveText([/Rename it to Vol\. 2 Medium\.spp\./]);
  await open(page, "Tea.spp", packOf([PUZZLE]));
  await expect(problems(page)).toHaveText([/Tea-Medium\.spp/]);
});

test("Packs words a hint as its own button", async ({ page }) => {
  await open(page, "Tea-Medium.spp", packOf([PUZZLE.replace(".", "0")]).replace(' rating="4"', ""));
  await expect(problems(page)).toHaveText([/Write \. for an empty cell\./, /“Rate all” gives each/]);
  await button(page, "Tidy").click();
  await expect(problems(page)).toHaveCount(1);
  await button(page, "Rate all").click();
  await expect(summary(page)).toContainText("No problems");
});

test("Packs applies one fix after an emoji, a deferred one, and all at once, each as a step to undo", async ({
  page,
}) => {
  const ambiguous = OTHER.replace("7.1", "...").replace("63", "..");
  const damaged = `<!-- 🫖🫖 -->${packOf([PUZZLE.replace(".", "0"), ambiguous, PUZZLE], "")}`;
  const mended = damaged.replace("<puzzle>0", "<puzzle>.");
  const fix = (code: string) => problems(page).filter({ hasText: code }).locator(".packs-fix");
  await open(page, "Tea-Medium.spp", damaged);
  await problems(page).locator(".packs-fix").filter({ hasNotText: "Unsafe" }).click();
  await expect(text(page)).toHaveText(mended);

  await expect(fix("duplicate-puzzle")).toContainText("Unsafe");
  await fix("duplicate-puzzle").click();
  await expect(summary(page)).toContainText("2 puzzles");
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await expect(text(page)).toHaveText(damaged);

  await button(page, "Fix all").click();
  await expect(text(page)).toHaveText(mended);
  await button(page, "Fix all, also unsafe").click();
  await expect(summary(page)).toHaveText("2 puzzlesNo problems");
  await button(page, "Undo").click();
  await expect(text(page)).toHaveText(mended);
});

test("no rule's explanation shows a backtick, a command or a flag", async ({ page }) => {
  for (const { code, wrong, deep } of packs.rules()) {
    if (!wrong || deep || !packs.inspect(wrong).diagnostics.some((found) => found.code === code) || code === "encoding")
      continue;
    await page.getByLabel("Choose a file").waitFor();
    await open(page, wrong.name, wrong.text);
    await button(page, `Explain ${code}`).first().click();
    await expect(region(page, "Problems"), code).not.toContainText(SHELL_WORDS);
    await page.goBack();
  }
});
