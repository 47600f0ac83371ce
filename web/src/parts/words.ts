/** "1 puzzle", "12,000 puzzles". */
export function count(number: number, one: string, many = `${one}s`): string {
  return `${number.toLocaleString("en")} ${number === 1 ? one : many}`;
}

/** Gives one of the library's messages, which start in lower case, a capital and a full stop. */
export function sentence(message: string): string {
  const capitalised = message.replace(/^[a-z]+(?=[ ,]|$)/, (word) => word.charAt(0).toUpperCase() + word.slice(1));
  return /[.?!]$/.test(capitalised) ? capitalised : `${capitalised}.`;
}

/** "Ann, Bo and Cy". */
export const listed = (words: readonly string[]): string => new Intl.ListFormat("en-GB").format(words);

/** An instant in the visitor's time zone: "7 Jan 2030, 10:00". */
export const when = (instant: string): string =>
  new Date(instant).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** Its day there: "7 Jan 2030". */
export const day = (instant: string): string => new Date(instant).toLocaleDateString("en-GB", { dateStyle: "medium" });

/** A file's name without its extension. What follows the dot in `Vol. 2` or `v1.2` is none. */
export const stemOf = (name: string): string => name.replace(/(?<=.)\.[a-z][a-z0-9]{0,9}$/i, "");
