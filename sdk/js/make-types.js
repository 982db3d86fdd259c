// Makes the types of the API from the OpenAPI document.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import openapiTS, { astToString } from "openapi-typescript";

// An object that may gain fields would take any name, and so a misspelt one too.
const closed = (key, value) => (key === "additionalProperties" && value === true ? undefined : value);
const document = JSON.parse(readFileSync("openapi/openapi.json", "utf8"), closed);
mkdirSync("build", { recursive: true });
writeFileSync("build/api.d.ts", astToString(await openapiTS(document, { defaultNonNullable: false })));
