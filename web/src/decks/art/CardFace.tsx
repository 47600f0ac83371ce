import type { ComponentChildren } from "preact";

/** A card: a drawing in a square of 100, over a caption. It fills its parent's width, and is silent to screen readers. */
export function CardFace({ caption, children }: { caption: string; children: ComponentChildren }) {
  return (
    <span class="art-card" aria-hidden="true">
      <svg viewBox="0 0 100 100" aria-hidden="true">
        {children}
      </svg>
      <span>{caption}</span>
    </span>
  );
}
