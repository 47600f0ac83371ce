import { reworded, rewordedAdvice } from "./messages";
import { sentence } from "./words";

/** One of the library's messages. */
export function Message({ text }: { text: string }) {
  return <Quoted text={sentence(reworded(text))} />;
}

/** One of its hints or explanations. */
export function Advice({ text }: { text: string | undefined }) {
  return text ? <Quoted text={rewordedAdvice(text)} /> : null;
}

/** Backquotes set off what stands in a file. */
function Quoted({ text }: { text: string }) {
  return (
    <>
      {text.split(/`([^`]+|`)`/).map((part, index) =>
        index % 2 ? (
          <code key={index} class="quote">
            {part}
          </code>
        ) : (
          part
        ),
      )}
    </>
  );
}
