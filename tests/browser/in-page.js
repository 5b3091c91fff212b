// Scripts that run in every page under test, before its own.

/**
 * Gives the page `passMoment()`, which moves on the clocks of its guards against double taps, so
 * that no test has to sleep before a press. Countdowns and spins keep real time.
 */
export function lendClock() {
  const MOMENT_MS = 500;
  const [start, stop, waiting] = [setTimeout, clearTimeout, new Map()];
  const realStamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  let [passed, firstClick] = [0, 0];
  addEventListener(
    "click",
    (event) => event.detail === 1 && (firstClick = realStamp.call(event)),
    true,
  );
  Object.defineProperty(Event.prototype, "timeStamp", {
    get() {
      // On a busy machine, the halves of a double click can be sent further apart than a finger's.
      const latest = this.detail > 1 ? firstClick + MOMENT_MS / 2 : Infinity;
      return Math.min(realStamp.call(this), latest) + passed;
    },
  });
  // For that reason too, no moment ends between the halves of a double click.
  let overdue = null;
  const release = () => {
    const timers = overdue ?? [];
    overdue = null;
    for (const timer of timers) waiting.get(timer)?.();
  };
  window.holdMoments = () => (overdue ??= []);
  addEventListener("mouseup", (event) => event.detail > 1 && start(release), true);
  window.setTimeout = (work, delay, ...given) => {
    const finish = () => {
      clearTimeout(timer);
      work(...given);
    };
    const isHeld = () => overdue && delay === MOMENT_MS;
    const timer = start(() => (isHeld() ? overdue.push(timer) : finish()), delay);
    if (delay === MOMENT_MS) waiting.set(timer, finish);
    return timer;
  };
  window.clearTimeout = (timer) => {
    waiting.delete(timer);
    stop(timer);
  };
  window.passMoment = () => {
    dispatchEvent(new Event("moment"));
    passed += MOMENT_MS;
    Array.from(waiting.values()).forEach((finish) => finish());
  };
}

/** Gives the page `untilAnswered()`, since a reply may move the control that a test is about to press. */
export function watchRequests() {
  const STALLED_MS = 480;
  const [send, underWay] = [fetch, new Set()];
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  window.fetch = (url, options) => {
    const reply = send(url, options);
    const end = Promise.race([reply.catch(() => {}), pause(STALLED_MS)]).then(() => pause(30));
    underWay.add(end);
    end.then(() => underWay.delete(end));
    return reply;
  };
  window.untilAnswered = () => Promise.all(underWay);
}

/**
 * While `sessionStorage.refused` holds a pattern, requests that match it are refused and counted.
 * Playwright's routes would do, but they turn the cache off, which makes every reload slow.
 */
export function refuseOnDemand() {
  const send = fetch;
  window.requests = { refused: 0, sent: 0 };
  window.fetch = async (url, options) => {
    const pattern = sessionStorage.getItem("refused");
    const isRefused = pattern !== null && new RegExp(pattern).test(url);
    window.requests[isRefused ? "refused" : "sent"]++;
    if (!isRefused) return send(url, options);
    // As with a real reply, both halves of a double tap come first.
    await new Promise((resolve) => setTimeout(resolve, 40));
    return Response.json({ error: "Not now.", code: "test" }, { status: 409 });
  };
}

/** A button that cannot be undone must never appear under the last tap. */
export function watchForFinalButtons() {
  const watch = ({ clientX, clientY, detail }) => {
    const under = () => document.elementFromPoint(clientX, clientY)?.closest(".final");
    const pressed = under();
    let until = performance.now() + 700;
    const check = () => {
      const now = performance.now() < until && under();
      if (now && now !== pressed && !now.ariaDisabled)
        throw new Error(`"${now.textContent}" appeared under a finger`);
    };
    if (detail === 0) return;
    const changes = new MutationObserver(check);
    changes.observe(document.body, {
      attributes: true,
      childList: true,
      characterData: true,
      subtree: true,
    });
    const end = () => {
      check();
      until = 0;
      changes.disconnect();
    };
    addEventListener("moment", end, { once: true });
  };
  addEventListener("click", watch, true);
}
