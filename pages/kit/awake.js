// The laptop's own pages keep its screen on. Browsers offer this only to a secure page, which
// a page on the laptop itself is.

function stayAwake() {
  // It is refused on a low battery, for one, and that is no reason to trouble anyone.
  // compat: optional
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

export function keepScreenAwake() {
  stayAwake();
  // The browser lets go whenever the page is hidden.
  document.addEventListener("visibilitychange", stayAwake);
}
