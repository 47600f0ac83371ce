/** Files, as the package takes and gives them. */

/** A file's content. A string counts as its bytes in UTF-8. */
export type Source = Uint8Array | ArrayBuffer | string;

/** A file's content, fit for a `Blob`. */
export type Bytes = Uint8Array<ArrayBuffer>;

/** A file whose name matters, or appears in messages. */
export interface NamedFile {
  name: string;
  bytes: Source;
}
