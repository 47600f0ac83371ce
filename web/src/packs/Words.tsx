import { sentence } from "../parts";

/** One of the library's messages, in which backquotes set off code. */
export function Words({ text }: { text: string }) {
  return (
    <>
      {sentence(text)
        .split(/`([^`]+)`/)
        .map((part, index) =>
          index % 2 ? (
            <code key={index} class="packs-quote">
              {part}
            </code>
          ) : (
            part
          ),
        )}
    </>
  );
}
