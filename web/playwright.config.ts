import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const address = `http://localhost:${process.env.PARLOUR_PORT ?? 4100}/`;

function findChromium(): string {
  const found = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)))
    .find(existsSync);
  if (!found) throw new Error("the tests need Chromium on PATH");
  return found;
}

export default defineConfig({
  testDir: "tests",
  reporter: "list",
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  // Generous, so that a busy machine fails nothing.
  timeout: 240_000,
  expect: { timeout: 45_000 },
  use: {
    baseURL: address,
    actionTimeout: 45_000,
    reducedMotion: "reduce",
    launchOptions: { executablePath: findChromium() },
  },
  webServer: { command: "vite build --logLevel warn && vite preview", url: address, timeout: 240_000 },
});
