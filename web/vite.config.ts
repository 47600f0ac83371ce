import { defineConfig } from "vite";

const port = Number(process.env.PARLOUR_PORT ?? 4100);

export default defineConfig({
  // Relative addresses let the built site stand in any folder of any host.
  base: "./",
  build: { target: "es2023" },
  worker: { format: "es" },
  server: { port, fs: { allow: [".", "../bindings/wasm"] } },
  preview: { port, strictPort: true },
});
