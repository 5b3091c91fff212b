// Something that the host's page asks for once, where the feed does not send it.

import { aroundDrawing, redraw } from "./screen.js";

/** @template Value */
export class Fetched {
  /** @type {Value | undefined} */
  value;
  /** Why the last try was refused, if it was. */
  fault = "";
  /** @type {string | undefined} */
  askedFor;
  isOnScreen = false;

  constructor() {
    // What is off the screen may change unseen, so it is asked for again when it comes back.
    aroundDrawing(() => {
      this.isOnScreen = false;
      return () => {
        if (!this.isOnScreen) this.askedFor = undefined;
      };
    });
  }

  /**
   * The latest answer. It asks again whenever `question` changes, and shows the old one meanwhile.
   * @param {string} question
   * @param {() => Promise<Value>} load
   */
  get(question, load) {
    /** @param {Partial<Fetched<Value>>} answer */
    const keep = (answer) => {
      if (this.askedFor === question) Object.assign(this, answer);
      redraw();
    };
    this.isOnScreen = true;
    if (this.askedFor !== question) {
      this.askedFor = question;
      load().then(
        (value) => keep({ value, fault: "" }),
        (error) => keep({ fault: error.message }),
      );
    }
    return this.value;
  }

  /** A form waits for this, or the first answer would push its buttons from under a finger. */
  hasAnswered() {
    return this.value !== undefined || this.fault !== "";
  }
}
