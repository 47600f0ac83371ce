/** The switches that carry over from game to game. */

import type { games } from "parlour";
import { setSetting, setting, useSetting } from "../../storage";

const AUTO_FILL = "4digits:auto-fill";

export function newSetup(): games.Setup<"4digits"> {
  return { auto_fill: setting(AUTO_FILL) === true };
}

export function rememberAutoFill(on: boolean): void {
  setSetting(AUTO_FILL, on);
}

export function useHintTableShown() {
  return useSetting("4digits:hint-table", (stored) => stored !== false);
}
