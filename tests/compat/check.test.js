import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const CHECK = fileURLToPath(new URL("check.js", import.meta.url));

/** Runs the check on a folder of these files. */
function check(files) {
  const cwd = mkdtempSync(join(tmpdir(), "parlor-compat-"));
  try {
    for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
    const run = spawnSync(process.execPath, [CHECK, "."], { cwd, encoding: "utf8" });
    assert.equal(run.stderr, "");
    return { status: run.status, lines: run.stdout.split("\n").filter(Boolean) };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** Each example gets a file of its own, whose first line must be reported by the name given. */
function assertReported(extension, examples) {
  const files = examples.map(([text], at) => [`${at}.${extension}`, text]);
  const { status, lines } = check(Object.fromEntries(files));
  const missed = examples.filter(
    ([, name], at) => !lines.some((it) => it.startsWith(`${at}.${extension}:1: ${name}`)),
  );
  assert.deepEqual(missed, [], lines.join("\n"));
  assert.equal(status, 1);
}

test("newer syntax, built-ins and DOM features are reported", () => {
  assertReported("js", [
    ["class A { static {} }", "static block"],
    ["class B { #b; has(it) { return #b in it; } }", "#name in"],
    ["export const a = await 1;", "top-level await"],
    ["/(?<=a)b/;", "lookbehind"],
    ["/a/d;", "the d flag"],
    ["/a/v;", "syntax"],
    ['import a from "./a.json" with { type: "json" };', "syntax"],
    ["[1].at(-1);", "Array.at"],
    ['"a"["at"](0);', "String.at"],
    ["new Uint8Array(1).at(0);", "TypedArray.at"],
    ["/** @param {readonly number[] | null} a */ export function f(a) { a?.at(0); }", "Array.at"],
    ["export const last = (untyped) => untyped.findLast(Boolean);", "Array.findLast"],
    ['Object.hasOwn({}, "a");', "Object.hasOwn"],
    ["new Map().keys().toArray();", "Iterator.toArray"],
    ["new Intl.Segmenter();", "Intl.Segmenter"],
    ['new Error("a", { cause: 1 });', "Error({ cause })"],
    [
      'document.forms[0].addEventListener("submit", (it) => it.submitter);',
      "SubmitEvent.submitter",
    ],
    [
      "/** @param {SubmitEvent} it */ export const by = ({ submitter }) => submitter;",
      "SubmitEvent.submitter",
    ],
    ["document.body.replaceChildren();", "Element.replaceChildren"],
    ["document.body.inert = true;", "HTMLElement.inert"],
    ["structuredClone(1);", "structuredClone"],
    ["window.structuredClone(1);", "structuredClone"],
    ["new BroadcastChannel('a');", "BroadcastChannel"],
    ["new CSSStyleSheet();", "new CSSStyleSheet"],
    ["AbortSignal.timeout(1);", "AbortSignal.timeout"],
    ["navigator.vibrate(1);", "Navigator.vibrate"],
    ['document.addEventListener("scrollend", () => {});', "the scrollend event"],
    ['addEventListener("a", () => {}, { signal: undefined });', "EventTarget.addEventListener({"],
  ]);
});

test("newer properties, values, units, selectors and at-rules are reported", () => {
  assertReported("css", [
    ["a { translate: 1px; }", "translate"],
    ["a { inset: 0; }", "inset"],
    ["a { user-select: none; }", "user-select"],
    ["a { overflow-wrap: anywhere; }", "overflow-wrap: anywhere"],
    ["a { display: flex; align-items: end; }", "align-items: end"],
    ["a { height: calc(100dvh - 1px); }", "the unit dvh"],
    ["a { --size: 1cqw; }", "the unit cqw"],
    ["a { color: color-mix(in srgb, red, blue); }", "color-mix()"],
    ["a { color: rgb(from red r g b); }", "rgb(from)"],
    ["a:has(b) {}", ":has"],
    [":where(a) {}", ":where"],
    ["a:not(:focus-visible) {}", ":focus-visible"],
    ["a:not(b, i) {}", ":not()"],
    ["a:not(b.c) {}", ":not()"],
    ["a::backdrop {}", "::backdrop"],
    ["a:nth-child(2 of b) {}", ":nth-child(of)"],
    ["a { & b { color: red; } }", "nesting"],
    ["a { b { color: red; } }", "syntax"],
    ["@container (min-width: 1px) {}", "@container"],
    ["@media (width > 1px) {}", "@media range"],
    ["@media (forced-colors: active) {}", "@media (forced-colors)"],
  ]);
});

test("the loader must be a classic script in ES5", () => {
  for (const text of ["let a;", "(() => {})();", 'import "./a.js";']) {
    assert.match(check({ "loader.js": text }).lines[0], /^loader\.js:1: .* more than ES5\)$/);
  }
});

test("a comment excuses the next line only, and never a script's syntax", () => {
  const { lines } = check({
    "a.css": "a {\n/* compat: optional */\naccent-color: red;\ninset: 0;\n}",
    "a.js": "// compat: optional\nnavigator.vibrate?.(1);\n[].at(0);\n// compat: optional\n/a/d;",
  });
  assert.deepEqual(
    lines.map((it) => it.split(": ")[0]),
    ["a.css:4", "a.js:3", "a.js:5"],
  );
  assert.match(lines[1], /^a\.js:3: Array\.at \(needs Chromium 92, iOS 15\.4, Samsung/);
});

test("what the oldest browsers have passes, as do our own names that look like newer features", () => {
  const clean = {
    "loader.js": 'var script = document.createElement("script");',
    "a.js": `
      export class Cup { faces = []; static most = 3; #secret; at() { return this.#secret; } }
      const structuredClone = (it) => it;
      const own = { submitter: structuredClone(new Cup().at()) };
      own.submitter ??= "a".replaceAll("a", "b")?.length;
      export const later = async () => await fetch("/", { method: "POST" });
      document.body.addEventListener("click", (it) => it.clientX, { once: true });
      document.body.append(new Text([[1]].flat().toString()));`,
    "a.css": `
      a:not(.b):focus::before { transform: translate(1px, 2vh); width: min(1rem, 2%); }
      b { display: flex; gap: 1em; align-items: flex-end; cursor: pointer; outline: 0; }
      i { display: grid; align-items: end; -webkit-user-select: none; user-select: none; }
      @media (min-width: 30em) and (prefers-reduced-motion: reduce) { a { --inset: 0; } }
      @supports (inset: 0) { a { top: var(--inset); } }
      @keyframes turn { to { transform: rotate(1turn); } }`,
  };
  assert.deepEqual(check(clean), { status: 0, lines: [] });
});
