import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { downloadMail, EVERYTHING, test } from "./decks";
import { button, expect, region } from "./fixtures";

test("Decks: a second answer to an open offer is returned, and its sender has their cards back", async ({
  page,
  deck,
  cardsOf,
  open,
  claim,
  save,
}) => {
  for (const name of ["ann", "bob", "cy"]) deck(`new -o ${name}.deck`);
  const before = cardsOf("cy.deck");
  deck(`swap ann.deck ${EVERYTHING} -o offer.swap`);
  for (const name of ["bob", "cy"]) deck(`apply ${name}.deck offer.swap ${EVERYTHING} -o ${name}.swapped`);
  await claim(["ann.deck", "bob.swapped"]);
  await button(page, "Complete the swap").click();
  await button(page, "Done").click();

  await open(["bob.swapped", "cy.swapped"]);
  await expect(region(page, "bob.swapped")).toContainText("This swap is complete, so no card moves now.");
  await expect(region(page, "bob.swapped").getByRole("button")).toHaveText(["Put aside"]);
  await expect(region(page, "cy.swapped")).toContainText("Another answer came first");
  await expect(region(page, "cy.swapped").locator(".notice.good, .decks-swap")).toHaveCount(0);
  await button(page, "Return the answer").click();
  await expect(page.getByRole("dialog", { name: "Answer returned" })).not.toContainText("You got");
  const first = readFileSync(await save(downloadMail(page)));

  await page.reload();
  await button(page, "Resend the return").click();
  const again = await save(downloadMail(page));
  expect(readFileSync(again)).toEqual(first);
  deck(`apply cy.deck ${basename(again)}`);
  expect(cardsOf("cy.deck")).toEqual(before);
});

test("Decks: a returned swap is undone, or owed until the card is free", async ({
  page,
  deck,
  cardsOf,
  open,
  claim,
  save,
}) => {
  for (const name of ["ann", "bob"]) deck(`new -o ${name}.deck`);
  const before = cardsOf("bob.deck");
  function acceptAndReturn(name: string) {
    deck(`swap ann.deck ${EVERYTHING} -o ${name}`);
    deck(`apply bob.deck ${name} ${EVERYTHING}`);
    deck(`cancel ann.deck ${name}`);
    deck(`apply ann.deck ${name} --return`);
  }
  acceptAndReturn("first.swap");
  await claim(["bob.deck", "first.swap"]);
  await button(page, "Undo the swap").click();
  await expect(page.getByRole("dialog", { name: "Swap undone" })).toContainText("You have your card back");
  await save(page.getByRole("dialog").getByRole("button", { name: "Download deck" }));
  await button(page, "Done").click();
  await expect(region(page, "Offers")).toContainText("your answer was returned");
  expect(cardsOf("bob.deck")).toEqual(before);

  acceptAndReturn("second.swap");
  deck(`swap bob.deck ${EVERYTHING} -o reserving.swap`);
  const got = cardsOf("bob.deck").find((card) => !before.includes(card));
  await open(["bob.deck", "second.swap"]);
  await button(page, "Take the return").click();
  await button(page, "Done").click();
  await expect(region(page, "Your deck")).toContainText(`Your deck owes ${got}`);
  await button(page, "Cancel…").click();
  await button(page, "Cancel the offer").click();
  await expect(region(page, "Your deck")).not.toContainText("owes");
  await save(button(page, "Download deck"));
  expect(cardsOf("bob.deck")).toEqual(before);
});

test("Decks: a late answer can be returned instead", async ({ page, deck, cardsOf, claim, save }) => {
  for (const name of ["ann", "bob"]) deck(`new -o ${name}.deck`);
  const before = cardsOf("bob.deck");
  deck(`swap ann.deck ${EVERYTHING} -o offer.swap`);
  deck(`apply bob.deck offer.swap ${EVERYTHING}`);
  deck("cancel ann.deck offer.swap");
  await claim(["ann.deck", "offer.swap"]);
  await button(page, "Return the answer").click();
  deck(`apply bob.deck ${basename(await save(downloadMail(page)))}`);
  expect(cardsOf("bob.deck")).toEqual(before);
});
