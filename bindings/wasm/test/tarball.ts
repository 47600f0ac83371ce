/** The package as a user gets it: packed, and installed in an empty project. */

import assert from "node:assert/strict";
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, describe, test } from "node:test";
import { home, root, run, scratch, typeCheck } from "./support.js";

describe("the tarball", () => {
  const project = scratch();
  const write = (name: string, text: string) => writeFileSync(join(project, name), text);

  before(() => {
    const tarball = run("npm", ["pack", "--silent", "--ignore-scripts", home], project).trim();
    write("package.json", '{ "type": "module" }');
    run("npm", ["install", "--offline", "--no-audit", "--no-fund", `./${tarball}`], project);
    symlinkSync(join(root, "fixtures"), join(project, "fixtures"));
  });

  test("holds the README and the licences, and no sources", () => {
    const installed = join(project, "node_modules/parlour");
    assert.deepEqual(readdirSync(installed).sort(), ["README.md", "dist", "package.json"]);
    assert.equal(readdirSync(join(installed, "dist")).filter((name) => name.startsWith("LICENSE")).length, 3);
  });

  test("type-checks and runs each program of the manual", () => {
    const names = ["bindings/wasm/README.md", "docs/javascript.md", "docs/embedding.md"].flatMap(
      (page, index) => {
        const programs = [...readFileSync(join(root, page), "utf8").matchAll(/^```js\n(.*?)^```/gms)];
        assert.notEqual(programs.length, 0, page);
        return programs.map(([, program = ""], number) => {
          write(`page${index}-${number}.ts`, program);
          return `page${index}-${number}.js`;
        });
      },
    );
    // Without the browser's types, which a project for Node need not have.
    const [typeRoots, lib] = [[join(home, "node_modules/@types")], ["es2023"]];
    const compilerOptions = { strict: true, module: "nodenext", lib, types: ["node"], typeRoots };
    write("tsconfig.json", JSON.stringify({ compilerOptions, include: ["*.ts"] }));
    typeCheck(project);
    for (const name of names) assert.notEqual(run(process.execPath, [name], project), "", name);
  });
});
