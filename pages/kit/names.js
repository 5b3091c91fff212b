// Finding a name as people really type it: without accents or apostrophes, and in any order.

/** Letters that are not a plain one with a mark added, so that Unicode does not take them apart. @type {Record<string, string>} */
const PLAIN_LETTERS = {
  ø: "o",
  æ: "ae",
  œ: "oe",
  ß: "ss",
  ł: "l",
  đ: "d",
  ð: "d",
  þ: "th",
  ı: "i",
};

/** @param {string} text */
function wordsOf(text) {
  const plain = text
    .normalize("NFD")
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}'‘’ʼ`´.]/gu, "")
    .replace(/[^ -~]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
  return plain.split(/[\s,-]+/).filter(Boolean);
}

/**
 * Those whose names hold every word that was typed, in alphabetical order.
 * @template {{name: string}} Named
 * @param {Named[]} people
 * @param {string} typed
 */
export function matching(people, typed) {
  const [wanted, order] = [wordsOf(typed), new Intl.Collator(undefined, { numeric: true })];
  return people
    .filter(({ name }) => wanted.every((word) => wordsOf(name).join("").includes(word)))
    .sort((one, other) => order.compare(one.name, other.name));
}

/**
 * @param {string} one
 * @param {string} other
 */
export function isSameName(one, other) {
  return wordsOf(one).join(" ") === wordsOf(other).join(" ");
}

/**
 * Whether one name could be a shorter way to give the other, as "Ann" or "Lee A" is of "Ann Lee".
 * @param {string} one
 * @param {string} other
 */
export function couldBeSameName(one, other) {
  const [fewer, more] = [wordsOf(one), wordsOf(other)].sort((a, b) => a.length - b.length);
  /** @param {string} word */
  const isIn = (word) =>
    more.some(
      (it) => it.startsWith(word) || (it.length > 1 && word.startsWith(it) && fewer.length > 1),
    );
  return fewer.length > 0 && fewer.every(isIn);
}
