import { change } from "./change";
import { check } from "./check";
import { judge } from "./judge";
import { open } from "./open";
import { publish } from "./publish";

/** What the worker can do. Each job takes one input, and a `Progress`. */
export const jobs = { change, check, judge, open, publish };
