// Asking for the night's code, on a phone or a TV.

import { field, form, submit } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { notice } from "../kit/pieces.js";
import { Refusal, request, sleep } from "../kit/server.js";

const ASK_AGAIN_MS = 1500;

/**
 * @param {string} code
 * @returns {Promise<Door>}
 */
export async function knock(code) {
  try {
    return JSON.parse(await request(code, "door"));
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== "unknown_secret") throw error;
    throw new Refusal(
      "That is not tonight's code. It is on the TV, or ask the host.",
      error.status,
    );
  }
}

/**
 * Asks again for as long as the host has yet to answer.
 * @param {string} code
 * @param {"join" | "pair"} route
 * @param {object} body
 * @param {(reason: string) => boolean} onWaiting Says whether to go on.
 */
export async function untilHostAnswers(code, route, body, onWaiting) {
  for (let hasWaited = false; ; hasWaited = true) {
    try {
      return await request(code, route, body);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const isWaiting =
        error.code === "waiting_for_host" || (hasWaited && error.code === "too_fast");
      if (!isWaiting || !onWaiting(error.message)) throw error;
      await sleep(ASK_AGAIN_MS);
      // To ask again after Cancel would put a new question to the host.
      if (!onWaiting(error.message)) throw error;
    }
  }
}

/**
 * @param {string} explanation
 * @param {(code: string, door: Door) => void} enter
 */
export function codeScreen(explanation, enter) {
  /** @param {Record<string, string>} values */
  const check = async ({ code: typed }) => {
    const code = typed.toUpperCase().replace(/[^A-Z\d]/g, "");
    const door = await knock(code);
    enter(door.code, door);
  };
  const input = { name: "code", required: true, autocapitalize: "characters", spellcheck: "false" };
  const entry = form("code", check, field("Tonight's code", input), submit("Continue"));
  return notice("Welcome", h("p", {}, explanation), entry);
}
