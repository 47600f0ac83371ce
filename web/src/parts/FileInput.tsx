import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

interface Props {
  onFile: (file: File) => void;
  class?: string;
  children: ComponentChildren;
}

/** A button that opens the file picker. Its words are the label of a real file input. */
export function FileButton({ onFile, accept, class: classes = "", children }: Props & { accept?: string }) {
  return (
    <label class={`button file-button ${classes}`}>
      {children}
      <input
        type="file"
        class="visually-hidden"
        accept={accept}
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          // Otherwise choosing the same file again, once mended, would do nothing.
          input.value = "";
          if (file) onFile(file);
        }}
      />
    </label>
  );
}

/** Takes a file dropped anywhere on its children. Put a `FileButton` inside, for keyboards and phones. */
export function DropZone({ onFile, class: classes = "", children }: Props) {
  const [over, setOver] = useState(false);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: a FileButton inside does the same job
    <div
      class={`drop-zone ${classes}`}
      data-over={over || undefined}
      onDragOver={(event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        setOver(false);
        const file = event.dataTransfer?.files[0];
        if (!file) return;
        event.preventDefault();
        event.stopPropagation();
        onFile(file);
      }}
    >
      {children}
    </div>
  );
}
