// The ways in which a table's wheel can be spun, as the host chooses between them.

import { choice } from "../kit/controls.js";

/** @type {[string, string][]} */
const OWN_WHEELS = [
  ["itself", "Each table's own wheel, by itself"],
  ["dealer", "A dealer, with the wheel on screen"],
  ["manual", "A dealer, with a real wheel"],
];

/** @type {[string, string]} */
const HIRED = ["hired", "Only hired tables, with real chips"];

/** @param {boolean} hasOwnWheels */
export function nightWayField(hasOwnWheels) {
  return choice("Who spins?", { name: "wheel" }, [
    ["room", "One wheel for the room, on the TV"],
    ["real room", "One real wheel for the room"],
    ...(hasOwnWheels ? OWN_WHEELS : [HIRED]),
  ]);
}

/** @param {string} value */
export function tableWayField(value) {
  return choice("Who spins?", { name: "wheel", value }, [
    ["room", "The room's wheel"],
    ...OWN_WHEELS,
  ]);
}

/** @param {{dealing: Dealing, wheel?: Source}} table */
export function wayOf({ dealing, wheel }) {
  return dealing.by === "dealer" && wheel === "manual" ? wheel : dealing.by;
}

/**
 * @param {Record<string, string>} values Those of a form with one of the fields above.
 * @returns {{dealing: Dealing, wheel?: Source}}
 */
export function dealtAs({ wheel, countdown }) {
  if (wheel.endsWith("room")) return { dealing: { by: "room" } };
  if (wheel === "itself")
    return { dealing: { by: wheel, countdown_seconds: Number(countdown) }, wheel: "drawn" };
  return { dealing: { by: "dealer" }, wheel: wheel === "manual" ? wheel : "drawn" };
}
