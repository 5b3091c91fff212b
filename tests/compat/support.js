// The oldest browsers that the pages must work in, and what MDN's data says that they lack.

import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const FLOOR = [
  ["chrome", "Chromium", 85],
  ["safari_ios", "iOS", 15],
  ["samsunginternet_android", "Samsung Internet", 14],
  ["firefox", "Firefox", 115],
];

/** The feature at a path below `feature`, which is never something like `Object.prototype.valueOf`. */
export function find(feature, ...path) {
  return path.reduce((it, name) => (it && Object.hasOwn(it, name) ? it[name] : undefined), feature);
}

/** NaN, which fails every comparison, stands for "never" and "only in previews". */
const version = (text) => parseFloat(`${text}`.replace("≤", ""));

/**
 * What a feature needs beyond the oldest browsers, such as "Chromium 92, iOS 15.4", or "" if nothing.
 * A partial implementation does not count. A prefixed one does, if its prefix is in `prefixes`.
 */
export function needs(feature, prefixes = []) {
  if (!feature?.__compat) return "";
  const lacking = FLOOR.flatMap(([id, name, oldest]) => {
    const spans = [feature.__compat.support[id] ?? []]
      .flat()
      .filter((it) => !it.flags && !it.alternative_name && !it.partial_implementation)
      .filter((it) => !it.prefix || prefixes.includes(it.prefix));
    const holds = (it) =>
      version(it.version_added) <= oldest && !(version(it.version_removed) <= oldest);
    if (spans.some(holds)) return [];
    const later = spans.map((it) => version(it.version_added)).filter((it) => it > oldest);
    return later.length > 0 ? `${name} ${Math.min(...later)}` : `support in ${name}`;
  });
  return lacking.join(", ");
}
