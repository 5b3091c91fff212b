// Asking for the night's code, on a phone or a TV.

import { field, form, submit } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { notice } from "../kit/pieces.js";
import { Refusal, request } from "../kit/server.js";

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
 * @param {string} explanation
 * @param {(code: string, door: Door) => void} enter
 */
export function codeScreen(explanation, enter) {
  /** @param {Record<string, string>} values */
  const check = async ({ code: typed }) => {
    const code = typed.toUpperCase().replace(/[^A-Z\d]/g, "");
    enter(code, await knock(code));
  };
  const input = { name: "code", required: true, autocapitalize: "characters", spellcheck: "false" };
  const entry = form("code", check, field("Tonight's code", input), submit("Continue"));
  return notice("Welcome", h("p", {}, explanation), entry);
}
