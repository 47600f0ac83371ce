import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { button, expect, ready, region, resultOf, test } from "./games";

const planes = (page: Page) => page.locator(".planefight-plane:not(.ghost)");
const cell = (page: Page, x: number, y: number) => button(page, new RegExp(`^\\(${x},${y}\\)`));
const status = (page: Page) => page.getByRole("status");

test.beforeEach(async ({ page }) => {
  await page.goto("#/planefight");
  await page.getByRole("textbox", { name: "Seat 1" }).fill("Ann");
  await page.getByRole("textbox", { name: "Seat 2" }).fill("Bob");
});

test("PlaneFight: two people play to the end with all four options, and see no plane of the other", async ({
  page,
  verifyResult,
  folder,
}) => {
  await page.getByLabel("Who plays Seat 2").selectOption("person");
  await page.getByLabel("Width").fill("9");
  await page.getByLabel("Height").fill("8");
  await page.getByLabel("Planes", { exact: true }).fill("2");
  await page.getByLabel("First shot").selectOption("Seat 2");
  await page.getByLabel("Cross-border").check();
  await page.getByLabel("Completely destroy").check();
  await button(page, "Start").click();

  for (const name of ["Ann", "Bob"]) {
    const takeOver = button(page, `I am ${name}: show my field`);
    await expect(takeOver).toBeVisible();
    await expect(planes(page)).toHaveCount(0);
    await takeOver.click();
    await cell(page, 0, 0).click();
    await expect(cell(page, 8, 1)).toHaveAccessibleName("(8,1) plane");
    await expect(button(page, "Ready")).toBeDisabled();

    await page.reload();
    await expect(takeOver).toBeVisible();
    await expect(planes(page)).toHaveCount(0);
    await takeOver.click();
    await expect(planes(page)).toHaveCount(1);
    await button(page, "down").click();
    await cell(page, 4, 7).click();
    await button(page, "Ready").click();
  }

  const shots: [string, number, number, string][] = [
    ["Bob", 8, 1, "hit"],
    ["Ann", 0, 0, "destroy"],
    ["Bob", 5, 0, "void"],
    // A wing of the plane that she has destroyed.
    ["Ann", 8, 1, "void"],
    ["Bob", 0, 0, "destroy"],
  ];
  for (const [name, x, y, reply] of shots) {
    await cell(page, x, y).click();
    await expect(status(page)).toContainText(`${name} shot at (${x},${y}): ${reply}`);
    await expect(planes(page)).toHaveCount(0);
  }
  await page.reload();
  await cell(page, 0, 0).click();
  await expect(status(page)).toContainText("was shot at already");
  await expect(planes(page)).toHaveCount(0);
  await expect(page.getByRole("img", { name: /plane at/ })).toHaveCount(0);
  await cell(page, 4, 7).click();

  await expect(planes(page)).toHaveCount(4);
  await expect(resultOf(page)).toContainText("Ann won with 3 shots");
  expect(await verifyResult(["Ann"])).toContain("seat 1 won with 3 shots");
  const { options } = JSON.parse(readFileSync(`${folder}/planefight-record.json`, "utf8"));
  expect(options).toEqual({ width: 9, height: 8, planes: 2, cross_border: true, completely_destroy: true });
});

test("PlaneFight: the keyboard plays against the computer to the end", async ({ page, verifyResult }) => {
  const press = async (...keys: string[]) => {
    await ready(page);
    for (const key of keys) await page.keyboard.press(key);
  };
  await button(page, "Start").press("Enter");
  await expect(cell(page, 5, 5)).toBeFocused();
  await press("r", "ArrowUp", "Enter");
  await expect(page.getByRole("img", { name: "plane at (5,4) facing right" })).toBeVisible();
  await press("ArrowLeft", "Enter");
  await expect(planes(page)).toHaveCount(0);
  await button(page, "Random").press("Enter");
  await button(page, "Ready").press("Enter");

  await expect(status(page)).toContainText("Your shot");
  await expect(region(page, "Ann's field").locator(planes(page))).toHaveCount(3);
  await expect(region(page, "Bob's field").locator(planes(page))).toHaveCount(0);
  await press("Home", ...Array(5).fill("ArrowUp"));
  for (let shot = 0; !(await resultOf(page).isVisible()); shot++) {
    await expect(cell(page, shot % 10, Math.floor(shot / 10))).toBeFocused();
    await press("Enter");
    await expect(page.getByText(`· ${shot + 1} shot`).first()).toBeVisible();
    await expect(page.getByText("Your shot").or(resultOf(page))).toBeVisible();
    await press(...(shot % 10 === 9 ? ["Home", "ArrowDown"] : ["ArrowRight"]));
  }
  await expect(resultOf(page)).toContainText(/Bob \(computer\) wins.*enter no top ten/);
  expect(await verifyResult([])).toContain("seat 2 won");
});

test("PlaneFight: planes that cannot fit are refused, and a surrender gives no score", async ({
  page,
  verifyResult,
}) => {
  await page.getByLabel("Planes", { exact: true }).fill("7");
  await button(page, "Start").click();
  await expect(page.getByRole("alert")).toContainText("fit 7 planes");
  await page.getByLabel("Planes", { exact: true }).fill("1");
  await button(page, "Start").click();
  await cell(page, 0, 0).click();
  await expect(cell(page, 2, 0), "the nearest place with room").toHaveAccessibleName("(2,0) head");
  await button(page, "Ready").click();
  await button(page, "Surrender as Ann…").click();
  await button(page, "Surrender as Ann").click();
  expect(await verifyResult([])).toContain("seat 1 surrendered");
});
