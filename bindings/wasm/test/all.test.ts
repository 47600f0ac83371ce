/** One process runs them all, so that the last can judge the values that the others met. */

import "./module.js";
import "./packs.js";
import "./formats.js";
import "./encodings.js";
import "./sudoku.js";
import "./archives.js";
import "./decks.js";
import "./scores.js";
import "./games.js";
import "./commands.js";
import "./tarball.js";
import "./types.js";
