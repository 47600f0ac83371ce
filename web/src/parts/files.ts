/** Hands the visitor a file to save. */
export function download(name: string, content: Uint8Array | string | Blob, type = "application/octet-stream"): void {
  const part = content instanceof Uint8Array ? new Uint8Array(content) : content;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([part], { type }));
  link.download = name;
  link.click();
  // Some browsers read the address only once the visitor has chosen a folder.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function bytesOf(file: Blob): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer());
}
