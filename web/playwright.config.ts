import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const address = `http://localhost:${process.env.PARLOUR_PORT ?? 4100}/`;

/** The first of these programs on PATH. Without one, the browser's tests fail and name the first. */
function find(...names: [string, ...string[]]): string {
  const paths = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return paths.find(existsSync) ?? names[0];
}

export default defineConfig({
  testDir: "tests",
  // The only snapshot is the backup's schema.
  snapshotPathTemplate: "{arg}{ext}",
  reporter: "list",
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  // Generous, so that a busy machine fails nothing.
  timeout: 240_000,
  expect: { timeout: 45_000 },
  use: { baseURL: address, actionTimeout: 45_000, reducedMotion: "reduce" },
  projects: [
    {
      name: "chromium",
      testIgnore: "firefox.spec.ts",
      use: {
        launchOptions: {
          executablePath: find("chromium", "chromium-browser", "google-chrome"),
          args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
        },
      },
    },
    {
      name: "firefox",
      testMatch: "firefox.spec.ts",
      use: {
        browserName: "firefox",
        // This channel drives an ordinary Firefox, over WebDriver BiDi. Playwright 1.65 sends a command that ESR 153 lacks.
        channel: "moz-firefox",
        launchOptions: {
          executablePath: find("firefox-esr", "firefox"),
          downloadsPath: join(import.meta.dirname, "test-results/firefox-downloads"),
          // With no name looked up, its own background requests go nowhere.
          firefoxUserPrefs: { "network.dns.disabled": true, "network.trr.mode": 5 },
        },
      },
    },
  ],
  webServer: { command: "vite build --logLevel warn && vite preview", url: address, timeout: 240_000 },
});
