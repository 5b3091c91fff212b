// Nothing slides under a key. When the control in use goes away, focus stays within its
// `data-scope`, such as one table, and never lands on a button that cannot be undone.

import { shell } from "./dom.js";
import { aroundDrawing } from "./screen.js";
import { settle } from "./settling.js";

const SAFE_BUTTON = ".primary:not(.final):not([aria-disabled])";

/** Safari does not focus a button that is tapped. @type {Element | null} */
let lastPressed = null;

addEventListener("click", ({ target }) => {
  lastPressed = target instanceof Element ? target.closest("button") : null;
});

/** @param {Element} element */
function scopeOf(element) {
  return element.closest("[data-scope]")?.getAttribute("data-scope");
}

/** @param {string | null | undefined} name */
function refocus(name) {
  const scopes = Array.from(document.querySelectorAll("[data-scope]"));
  const scope = scopes.find((it) => scopeOf(it) === name) ?? document.querySelector("main");
  if (!scope) return;
  /** @param {string} selector */
  const own = (selector) =>
    Array.from(scope.querySelectorAll(selector)).find(
      (it) => scopeOf(it) === scopeOf(scope) && !it.closest("details:not([open])"),
    );
  const next = own("[data-next-field]") ?? own(SAFE_BUTTON) ?? scope;
  // compat: optional
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  if (next instanceof HTMLButtonElement) settle(next);
}

aroundDrawing(() => {
  const { activeElement } = document;
  const inUse = shell("app").contains(activeElement) ? activeElement : lastPressed;
  if (!inUse?.isConnected) return () => {};
  const scope = scopeOf(inUse);
  return () => void (inUse.isConnected || refocus(scope));
});
