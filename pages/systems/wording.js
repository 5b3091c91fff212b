// The server's messages, which are in the command line's words, in those of the page.

/**
 * @param {string} message
 * @param {string} model
 */
export function forThePage(message, model) {
  return message
    .replace(/--column/g, "the field Column")
    .replace(/--model/g, "wheel")
    .replace(`${model} has no`, "this wheel has no");
}
