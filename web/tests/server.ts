import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { BrowserContext, Page } from "@playwright/test";
import { test as base, button, commands, expect, root } from "./fixtures";

/** A real `parlour-server` on loopback. After a restart it has the port that it chose at first. */
class Server {
  address = "http://127.0.0.1:0/";
  #process: ChildProcess | undefined;
  readonly data: string;

  constructor(data: string) {
    this.data = data;
  }

  async start() {
    const flags = ["--listen", new URL(this.address).host, "--data", this.data, "--site", join(root, "web/dist")];
    const process = spawn(join(commands, "parlour-server"), [...flags, "--computer-pause", "0"], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.#process = process;
    await once(process, "spawn");
    const [line] = await once(createInterface(process.stdout), "line");
    this.address = line.replace("Listening on ", "");
  }

  async kill() {
    if (this.#process?.kill("SIGKILL")) await once(this.#process, "exit");
  }
}

interface Fixtures {
  server: Server;
  /** Opens an address in a browser that shares nothing with the others. */
  visit: (address: string) => Promise<Page>;
  /** Opens a table with the form, and gives each named person's page. The host is the first. */
  seat: (game: string, names: string[], choose: (form: Page) => Promise<unknown>) => Promise<[Page, ...Page[]]>;
}

export const linkFor = (page: Page, name: string) =>
  page.getByRole("textbox", { name: `The link for ${name}` }).inputValue();

export const test = base.extend<Fixtures>({
  server: async ({ folder }, use) => {
    const server = new Server(join(folder, "data"));
    await server.start();
    await use(server);
    await server.kill();
  },

  visit: async ({ browser, server }, use) => {
    const [contexts, errors]: [BrowserContext[], string[]] = [[], []];
    await use(async (address) => {
      const context = await browser.newContext({ baseURL: server.address });
      contexts.push(context);
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("weberror", (error) => errors.push(String(error.error().stack)));
      const page = await context.newPage();
      await page.goto(address);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    // The browser reports each try to reach a server that is down, and each refused table.
    expect(errors.filter((error) => !/^WebSocket connection|status of 400/.test(error))).toEqual([]);
  },

  seat: async ({ visit }, use) => {
    await use(async (game, [own = "", ...others], choose) => {
      const host = await visit(`#/${game}`);
      await host.getByRole("link", { name: "Online" }).click();
      const fields = host.getByRole("region", { name: "New table" }).getByRole("textbox");
      for (const [index, name] of [own, ...others].entries()) await fields.nth(index).fill(name);
      await choose(host);
      await button(host, "Start").click();
      const pages: [Page, ...Page[]] = [host];
      for (const name of others) pages.push(await visit(await linkFor(host, name)));
      await host.getByRole("link", { name: `Sit here as ${own}` }).click();
      for (const page of pages) await expect(page.getByText("(you)")).toBeVisible();
      return pages;
    });
  },
});
