// Lists what the pages, or those of the folder given, use that the oldest supported browsers lack.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { checkScripts } from "./scripts.js";
import { checkStyles } from "./styles.js";

const OPTIONAL = /^\s*(\/\/|\/\*) compat: optional\b/;

/** Syntax is never optional in a script, because none of the script would run. */
function isOptional({ file, line, isSyntax }) {
  return !isSyntax && OPTIONAL.test(readFileSync(file, "utf8").split("\n")[line - 2] ?? "");
}

const folder = process.argv[2] ?? "pages";
const files = readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
const scripts = files.filter((it) => /\.(js|d\.ts)$/.test(it));
const styles = files.filter((it) => it.endsWith(".css"));
if (scripts.length + styles.length === 0) throw new Error(`${folder} has no scripts or styles`);

// The loader tells an older browser what to do, so it has to run in one.
const lines = [...checkScripts(scripts, join(folder, "loader.js")), ...styles.flatMap(checkStyles)]
  .filter((it) => it.needs && !isOptional(it))
  .sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line)
  .map(({ file, line, name, needs }) => `${file}:${line}: ${name} (needs ${needs})`);

for (const line of new Set(lines)) console.log(line);
if (lines.length > 0) process.exitCode = 1;
