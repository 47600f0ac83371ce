import type { Page } from "@playwright/test";
import { games } from "parlour";
import { test as base, button, expect, region } from "./fixtures";

export { button, expect, region };

interface Fixtures {
  /**
   * Waits for the end of a game, and has `scores verify` check its downloaded record and table. Each of `scorers`
   * must be highlighted there, and entered only once in spite of a reload. Gives what it said of the record.
   */
  verifyResult: (scorers: string[]) => Promise<string>;
}

/**
 * The `test` of the games, in which each page load draws the same deals, secrets and computer moves. The half second
 * for which a game ignores input passes at once; input.spec.ts tests that.
 */
export const test = base.extend<Fixtures>({
  context: async ({ context }, use) => {
    await context.addInitScript(() => {
      let state = 1;
      const nextByte = () => {
        state = (state * 48271) % 2147483647;
        return state % 256;
      };
      Object.assign(crypto, { getRandomValues: (bytes: Uint8Array) => bytes.map(nextByte) });
      const wait = setTimeout;
      Object.assign(window, { setTimeout: (job: () => void, ms: number) => wait(job, ms === 500 ? 0 : ms) });
    });
    await use(context);
  },

  verifyResult: async ({ page, run, save }, use) => {
    await use(async (scorers) => {
      const result = resultOf(page);
      await expect(result).toBeVisible();
      await page.reload();
      await expect(result).toBeVisible();
      await expect(result.locator("tr[aria-current]")).toContainText(scorers);
      await expect(result.locator("tbody tr")).toHaveCount(scorers.length);
      const record = await save(result.getByRole("button", { name: "Download the record" }));
      if (scorers.length > 0) {
        run("scores", ["verify", await save(result.getByRole("button", { name: "Download the table" }))]);
      }
      return run("scores", ["verify", record]).stdout;
    });
  },
});

export const resultOf = (page: Page) => region(page, "Result");

/** Waits until the game takes input again. A click does that by itself. */
export const ready = (page: Page) => page.locator('.game-table[aria-disabled="false"]').waitFor();

/** Opens a game with a chosen setup, such as a seed, by restoring a backup that holds it. "Bot" is the computer. */
export async function openGame<N extends games.Name>(
  page: Page,
  name: N,
  setup: games.Setup<N>,
  names: string[],
  prepare?: (game: games.Game<N>) => void,
): Promise<void> {
  const game = games.Game.start(name, setup);
  prepare?.(game);
  const date = new Date().toISOString();
  const players = names.map((name) => ({ name, computer: name === "Bot" }));
  const backup = {
    ...{ format: "parlour-backup", version: 2, date },
    ...{ clocks: [], scores: [], packs: [], drafts: [], decks: [], keys: [], mail: [] },
    settings: [{ id: `current:${name}`, value: name }],
    games: [{ id: name, game: name, setup, players, record: game.record(), moves: 1, changed: date }],
  };
  await page.goto("#/backup");
  const buffer = Buffer.from(JSON.stringify(backup));
  await page.getByLabel("Restore a backup").setInputFiles({ name: "game.json", mimeType: "text/plain", buffer });
  await expect(page.getByText("Restored 1 item.")).toBeVisible();
  await page.goto(`#/${name}`);
  await ready(page);
}
