// Writes types/api.d.ts from the OpenAPI document, or the file that is named.
// It is committed, so that the package installs from a checkout with no tools.
import { readFileSync, writeFileSync } from "node:fs";
import openapiTS, { astToString } from "openapi-typescript";

const SOURCE = new URL("../../openapi/openapi.json", import.meta.url);
const TARGET = process.argv[2] ?? new URL("types/api.d.ts", import.meta.url);

// An object that may gain fields would take any name, and so a misspelt one too.
const closed = (key, value) =>
  key === "additionalProperties" && value === true ? undefined : value;
const document = { ...JSON.parse(readFileSync(SOURCE, "utf8"), closed), paths: {} };
const types = astToString(await openapiTS(document, { defaultNonNullable: false }));
writeFileSync(
  TARGET,
  `// Made from the OpenAPI document by \`make openapi\`. Do not edit.\n${types}`,
);
