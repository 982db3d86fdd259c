// Checks that the web client's vendor/ folder holds exactly these files of the pinned packages.
// With --write, copies them there first.
import { cpSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";

const VENDOR = "server/parlour_server/web/vendor";
const PACKAGES = {
  "lit-html": [
    "lit-html.js",
    "directive.js",
    "directive-helpers.js",
    "directives/keyed.js",
    "directives/live.js",
    "directives/repeat.js",
  ],
  uqr: ["dist/index.mjs"],
  // For /docs. The last two are notices that its licence says must go with it.
  "swagger-ui-dist": [
    "swagger-ui-bundle.js",
    "swagger-ui.css",
    "swagger-ui-bundle.js.LICENSE.txt",
    "NOTICE",
  ],
  "@fontsource-variable/figtree": ["files/figtree-latin-wght-normal.woff2"],
  "@fontsource-variable/fraunces": [
    "files/fraunces-latin-soft-normal.woff2",
    "files/fraunces-latin-wght-italic.woff2",
  ],
};

// No `dist` in the copy's path, which version control and packagers tend to ignore.
const sources = new Map(
  Object.entries(PACKAGES).flatMap(([name, files]) =>
    [...files, "LICENSE"].map((file) => [
      join(VENDOR, name.replace(/^@.*\//, ""), file.replace(/^(dist|files)\//, "")),
      join("node_modules", name, file),
    ]),
  ),
);

if (process.argv.includes("--write")) {
  rmSync(VENDOR, { recursive: true, force: true });
  for (const [copy, source] of sources) cpSync(source, copy);
}

const present = readdirSync(VENDOR, { recursive: true })
  .map((file) => join(VENDOR, file))
  .filter((file) => statSync(file).isFile());
for (const copy of new Set([...present, ...sources.keys()])) {
  const source = sources.get(copy);
  if (source && present.includes(copy) && readFileSync(copy).equals(readFileSync(source))) continue;
  console.error(`${copy} is not as its package has it. Run: npm run vendor`);
  process.exitCode = 1;
}
