export { Client } from "./client.js";
export { ParlourError } from "./errors.js";
