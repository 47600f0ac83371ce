/** The library words its messages for the commands. This is the one place that rewords them for the site. */

import { sentence, when } from "./words";

const REWORDINGS: [RegExp, string][] = [
  [/`spp fmt`/g, "“Tidy”"],
  [/`spp rate --write`/g, "“Rate all”"],
  [/`spp rate` (suggests|gives)/g, "the page $1"],
  [/of `spp rate`/g, "of the page"],
  [/`spp meta`/g, "“Credits”"],
  [/`spp convert`/g, "“Convert to a pack”"],
  [/`spp package`/g, "“Download”"],
  [/into `spp add`/g, "into a new pack"],
  [/`spp add` makes one/g, "“Start a new pack” makes one"],
  [/`spp add`/g, "“Add a puzzle”"],
  [/`deck new`/g, "“New deck”"],
  [/, or pipe it in:.*/g, ""],
];

const INSTANT = /\b(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d)?) ?(?:Z|UTC)\b/g;
const COMMAND_OR_FLAG = /`(?:spp|deck|scores) [a-z]|(?:^|[ `(])--[a-z]{2}/;

/** Names the site's buttons in place of commands, and gives times in the visitor's zone. Backquotes stay. */
export function reworded(message: string): string {
  return REWORDINGS.reduce((text, [pattern, words]) => text.replace(pattern, words), message).replace(
    INSTANT,
    (_, day, time) => when(`${day}T${time}Z`),
  );
}

/** The same for a hint, without the clauses that only a command can follow. Nothing may be left. */
export function rewordedAdvice(help: string): string {
  const usable = (text: string) => text.split("; ").filter((clause) => !COMMAND_OR_FLAG.test(clause));
  return reworded(help)
    .split(/(?<=\.) (?=[A-Z`“]|the page)/)
    .map((each) => usable(each).join("; "))
    .filter(Boolean)
    .map(sentence)
    .join(" ");
}

/** A message for a place that takes no markup, such as a tooltip. */
export const plain = (message: string): string => sentence(reworded(message).replace(/`([^`]+)`/g, "“$1”"));
