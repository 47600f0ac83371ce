/** "1 puzzle", "12,000 puzzles". */
export function count(number: number, one: string, many = `${one}s`): string {
  return `${number.toLocaleString("en")} ${number === 1 ? one : many}`;
}

/** Gives one of the library's messages, which start in lower case, a capital and a full stop. */
export function sentence(message: string): string {
  const capitalised = message.replace(/^[a-z]+(?=[ ,]|$)/, (word) => word.charAt(0).toUpperCase() + word.slice(1));
  return /[.?!]$/.test(capitalised) ? capitalised : `${capitalised}.`;
}
