// The school grade that a text is fit for.
import { syllable } from "syllable";

/** @param {string} text */
export function sentences(text) {
  return text.split(/(?<=[^\d.][.!?])\s+|\n/).filter(Boolean);
}

/** @param {string} text */
function words(text) {
  return text.match(/\p{L}[\p{L}'’]*/gu) ?? [];
}

/**
 * The Flesch-Kincaid grade of English.
 * @param {string} text
 */
export function fleschKincaid(text) {
  const all = words(text);
  const syllables = all.reduce((sum, word) => sum + syllable(word), 0);
  return (0.39 * all.length) / sentences(text).length + (11.8 * syllables) / all.length - 15.59;
}

/**
 * The first Wiener Sachtextformel, for German. A syllable is a vowel or a diphthong.
 * @param {string} text
 */
export function wienerSachtextformel(text) {
  const all = words(text);
  /** @param {string} word */
  const syllables = (word) => word.match(/aa|ee|oo|ie|ei|ai|au|eu|äu|(?<=q)u[aeiou]|[aeiouyäöü]/giu)?.length ?? 1;
  /** @param {(word: string) => boolean} holds */
  const percent = (holds) => (100 * all.filter(holds).length) / all.length;
  return (
    0.1935 * percent((word) => syllables(word) >= 3) +
    (0.1672 * all.length) / sentences(text).length +
    0.1297 * percent((word) => word.length > 6) -
    0.0327 * percent((word) => syllables(word) === 1) -
    0.875
  );
}
