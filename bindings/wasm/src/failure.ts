import { ParlourError } from "./diagnostic.js";

/** An error that the binding itself finds. */
export function failure(code: string, message: string): ParlourError {
  return new ParlourError({ diagnostic: { code, severity: "error", message } });
}
