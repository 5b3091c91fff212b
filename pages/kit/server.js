// Requests to the server, and the secrets that they bear.

import { sayIfSlow } from "./notices.js";

const RETRY_MS = 700;
const PATIENCE_MS = 8000;

/** The server answered, and said no. */
export class Refusal extends Error {
  /**
   * @param {string} reason
   * @param {number} status
   * @param {string} code
   */
  constructor(reason, status = 400, code = "") {
    super(reason);
    this.status = status;
    this.code = code;
  }
}

/** The part of the address after `#`, which is never sent anywhere. */
export const link = new URLSearchParams(location.hash.slice(1));
// Opening another link in the same tab does not load the page again by itself.
addEventListener("hashchange", () => location.reload());

/**
 * Keeps a value across reloads: in this tab, and for any tab opened later.
 * @param {string} name
 * @param {string} value
 */
export function remember(name, value) {
  try {
    sessionStorage.setItem(name, value);
    localStorage.setItem(name, value);
  } catch {
    // With storage switched off, only the address survives a reload.
    link.set(name.replace(/.*\./, ""), value);
    history.replaceState(history.state, "", `#${link}`);
  }
}

/**
 * A value from the link, or else as remembered. It is taken out of the address bar.
 * @param {string} role
 * @param {"key" | "code"} field
 */
export function recall(role, field) {
  const name = `parlor.${role}.${field}`;
  const given = link.get(field);
  if (given) {
    link.delete(field);
    history.replaceState(history.state, "", location.pathname + (`${link}` && `#${link}`));
    remember(name, given);
    return given;
  }
  try {
    return sessionStorage.getItem(name) ?? localStorage.getItem(name) ?? "";
  } catch {
    return "";
  }
}

/** `crypto.randomUUID` would need HTTPS. */
export function randomKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {number} milliseconds */
export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** @param {string} secret */
function bearing(secret) {
  return { Authorization: `Bearer ${secret.replace(/[^\w]/g, "") || "none"}` };
}

/**
 * Asks until the server answers. That is safe, since every change carries its own id.
 * @param {string} secret
 * @param {string} path
 * @param {object | Blob} [body] Without one, the request only reads.
 * @returns {Promise<string>}
 */
export async function request(secret, path, body) {
  return (await requestFile(secret, path, body)).text();
}

/**
 * As `request`, but the answer need not be text.
 * @param {string} secret
 * @param {string} path
 * @param {object | Blob} [body]
 */
export function requestFile(secret, path, body) {
  let isWaiting = true;
  sayIfSlow(() => isWaiting);
  return untilAnswered(secret, path, body).finally(() => (isWaiting = false));
}

/**
 * For work, such as on every night, which takes as long as it takes, and which asking again would only
 * start afresh.
 * @param {string} secret
 * @param {string} path
 * @param {string} failure What to say if no whole answer comes.
 * @param {object | Blob} [body]
 * @param {AbortSignal} [signal] Hangs up.
 */
export function requestOnce(secret, path, failure, body, signal) {
  return send(secret, path, body instanceof Blob ? body : JSON.stringify(body), signal).catch(
    (error) => {
      throw error instanceof Refusal ? error : new Refusal(failure);
    },
  );
}

/**
 * @param {string} secret
 * @param {string} path
 * @param {object | Blob} [body]
 */
async function untilAnswered(secret, path, body) {
  const content = body instanceof Blob ? await body.arrayBuffer() : JSON.stringify(body);
  for (;;) {
    const abort = new AbortController();
    const timer = setTimeout(() => abort.abort(), PATIENCE_MS + Number(body instanceof Blob) * 6e4);
    try {
      return await send(secret, path, content, abort.signal);
    } catch (error) {
      if (error instanceof Refusal) throw error;
      await sleep(RETRY_MS);
    } finally {
      clearTimeout(timer);
    }
  }
}

/**
 * @param {string} secret
 * @param {string} path
 * @param {BodyInit | undefined} body
 * @param {AbortSignal} [signal]
 */
async function send(secret, path, body, signal) {
  const options = { method: body ? "POST" : "GET", headers: bearing(secret), body, signal };
  const response = await fetch(`/api/${path}`, options);
  if (response.ok) return response.blob();
  /** @type {Partial<Problem>} */
  const { error, code } = await response.json().catch(() => ({}));
  if (error && code) throw new Refusal(error, response.status, code);
  if (response.status === 413)
    throw new Refusal("That is too large for the proxy. Do this on the laptop itself.", 413);
  // A proxy that answers in the server's place cannot say whether the request was carried out.
  throw new Error(`a proxy answered ${response.status}`);
}
