/** The switches that carry over from game to game. */

import type { games } from "parlour";
import { storage, useStored } from "../../parts";

const AUTO_FILL = "4digits:auto-fill";

export function newSetup(): games.fourdigits.Setup {
  return { auto_fill: storage.read(AUTO_FILL) === true };
}

export function rememberAutoFill(on: boolean): void {
  storage.write(AUTO_FILL, on);
}

export function useHintTableShown() {
  return useStored("4digits:hint-table", (stored) => stored !== false);
}
