import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

interface Props {
  onFile: (file: File) => void;
  /** Whether to take several files at once. `onFile` is then called for each. */
  multiple?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** A button that opens the file picker. Its words are the label of a real file input. */
export function FileButton({ onFile, multiple, accept, class: classes = "", children }: Props & { accept?: string }) {
  return (
    <label class={`button file-button ${classes}`}>
      {children}
      <input
        type="file"
        class="visually-hidden"
        accept={accept}
        multiple={multiple}
        onChange={({ currentTarget: input }) => {
          const files = Array.from(input.files ?? []);
          // Otherwise choosing the same file again, once fixed, would do nothing.
          input.value = "";
          for (const file of files) onFile(file);
        }}
      />
    </label>
  );
}

/** Takes a file dropped anywhere on its children. Put a `FileButton` inside, for keyboards and phones. */
export function DropZone({ onFile, multiple, class: classes = "", children }: Props) {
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
        const files = Array.from(event.dataTransfer?.files ?? []);
        if (files.length === 0) return;
        event.preventDefault();
        event.stopPropagation();
        for (const file of multiple ? files : files.slice(0, 1)) onFile(file);
      }}
    >
      {children}
    </div>
  );
}
