// Runs before anything else, in any browser, so it keeps to the JavaScript of 2009.
// It tells an old browser so, and loads the page again if a file does not arrive. Files that did
// arrive are cached, so each try has less to fetch.

(function () {
  var RETRY_MS = 1000;
  var PATIENCE_MS = 12000;
  var isRetrying = false;

  function sayTooOld() {
    var notice = document.getElementById("too-old");
    if (notice) document.body.textContent = notice.textContent;
    document.body.className = "too-old";
    isRetrying = true;
  }

  // Both came with Chromium 85, and the other supported browsers have them.
  if (!("replaceAll" in String.prototype) || !("Promise" in window && "any" in Promise)) {
    document.addEventListener("DOMContentLoaded", sayTooOld);
    return;
  }

  /** Reloading while the server is out of reach would leave the browser's own error page. */
  function reloadWhenReachable() {
    var probe = new XMLHttpRequest();
    probe.open("GET", location.pathname);
    probe.timeout = PATIENCE_MS;
    probe.addEventListener("loadend", function () {
      if (probe.status === 200) location.reload();
      else setTimeout(reloadWhenReachable, RETRY_MS);
    });
    probe.send();
  }

  function retry() {
    if (!isRetrying) setTimeout(reloadWhenReachable, RETRY_MS);
    isRetrying = true;
  }

  /**
   * Browsers and their extensions run scripts of their own in a page.
   * @param {string | undefined} script
   */
  function isOurs(script) {
    return String(script).indexOf(location.origin + "/assets/") === 0;
  }

  addEventListener(
    "error",
    function (event) {
      var file = event.target;
      var isStyles = file instanceof HTMLLinkElement && file.rel === "stylesheet";
      if (isStyles || file instanceof HTMLScriptElement) retry();
      // One of ours that arrived whole and fails before anything is drawn needs a newer browser.
      else if (isOurs(event.filename) && document.getElementById("loading")) sayTooOld();
    },
    true
  );
  setTimeout(function check() {
    // A hidden tab draws nothing, however well it loaded.
    if (document.hidden) setTimeout(check, PATIENCE_MS);
    else if (!document.getElementById("app") || document.getElementById("loading")) retry();
  }, PATIENCE_MS);
})();
