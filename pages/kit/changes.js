// The server sends each view whole once, and after that only what has changed in it. The form is
// described in `src/app/web/live/patch.rs`.

/**
 * The new value. The old one is left as it is, and shares whatever has not changed.
 * @param {any} old
 * @param {any} patch
 * @returns {any}
 */
export function patched(old, patch) {
  if (old === null || typeof old !== "object") return patch;
  if ("=" in patch) return patch["="];
  if (Array.isArray(old)) return patchedRows(old, patch);
  const changed = Object.entries(patch).map(([name, it]) => [name, patched(old[name], it)]);
  return { ...old, ...Object.fromEntries(changed) };
}

/**
 * @param {unknown[]} old
 * @param {(number | unknown[] | object)[]} steps
 */
function patchedRows(old, steps) {
  let at = 0;
  const rows = steps.flatMap((step) => {
    if (Array.isArray(step)) return step;
    if (typeof step !== "number") return [patched(old[at++], step)];
    at += Math.abs(step);
    return step > 0 ? old.slice(at - step, at) : [];
  });
  return rows.concat(old.slice(at));
}
