import { spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export { expect };

/** The root of the repository. */
export const root = resolve(import.meta.dirname, "../..");

export const commands = process.env.PARLOUR_BIN ?? join(root, "target/debug");

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
export const region = (page: Page, name: string | RegExp) => page.getByRole("region", { name, exact: true });

/** What only the commands may print. */
export const SHELL_WORDS = /`| --[a-z]|(?<!\.)\bspp [a-z]|\bUTC\b/;

interface Outcome {
  status: number | null;
  stdout: string;
  stderr: string;
}

interface Fixtures {
  /** An empty folder of this test's own. Commands run in it, and downloads are saved to it. */
  folder: string;
  /** Runs a real command, and fails the test unless it exits with `status`, which is 0 if not given. */
  run: (
    command: "spp" | "deck" | "scores",
    args: string[],
    options?: { status?: number; env?: Record<string, string> },
  ) => Outcome;
  /** Clicks a button, or takes a step, that starts a download. Gives the saved file's path. */
  save: (trigger: Locator | (() => Promise<unknown>)) => Promise<string>;
}

/** Playwright's `test`, which also fails on any console error, uncaught exception or request to another host. */
export const test = base.extend<Fixtures>({
  context: async ({ context, baseURL }, use) => {
    const faults: string[] = [];
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("weberror", (fault) => faults.push(String(fault.error().stack)));
    context.on("request", (request) => {
      const url = request.url();
      if (url.startsWith("http") && !url.startsWith(baseURL ?? "")) faults.push(`a request for ${url}`);
    });
    await use(context);
    expect(faults, "errors in the browser").toEqual([]);
  },

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  folder: async ({}, use, info) => {
    const folder = info.outputPath("files");
    mkdirSync(folder, { recursive: true });
    await use(folder);
  },

  run: async ({ folder }, use) => {
    await use((command, args, { status = 0, env } = {}) => {
      const outcome = spawnSync(join(commands, command), args, {
        cwd: folder,
        env: { HOME: folder, ...env },
        encoding: "utf8",
        maxBuffer: 1 << 28,
      });
      if (outcome.error) throw outcome.error;
      expect(outcome.status, `${command} ${args.join(" ")}\n${outcome.stderr}`).toBe(status);
      return outcome;
    });
  },

  save: async ({ page, folder }, use) => {
    await use(async (trigger) => {
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        typeof trigger === "function" ? trigger() : trigger.click(),
      ]);
      const path = join(folder, download.suggestedFilename());
      await download.saveAs(path);
      return path;
    });
  },
});
