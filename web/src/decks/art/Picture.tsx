const PETALS = [
  "M0-9C-13-18-9-30 0-37C9-30 13-18 0-9Z",
  "M0-6L-9-17L0-38L9-17Z",
  "M-1.5-8V-21A7.5 7.5 0 1 1 1.5-21V-8Z",
  "M0-8L-10-33Q0-38 10-33Z",
  "M0-7C-16-16-12-36 8-35C-2-28 6-18 0-7Z",
];

const FRAMES = [
  "M0-44A44 44 0 0 0 0 44A44 44 0 0 0 0-44Z",
  "M-41-41H41V41H-41Z",
  "M-18-43H18L43-18V18L18 43H-18L-43 18V-18Z",
  "M-30-42H30A12 12 0 0 0 42-30V30A12 12 0 0 0 30 42H-30A12 12 0 0 0-42 30V-30A12 12 0 0 0-30-42Z",
  "M-41 42V-3A41 41 0 0 1 41-3V42Z",
  "M-41-42H41V6C41 30 20 41 0 46C-20 41-41 30-41 6Z",
];

const INKS = ["#a63a2c", "#1f6a78", "#8a5a12", "#5a4390", "#34703c", "#27498a"];

/**
 * A card's picture, in a square of 100. The collection chooses the frame and the petal, and the card's number how many
 * petals there are, so no two of the 180 are alike even without their colours.
 */
export function Picture({ card }: { card: string }) {
  const [collection = 1, number = 1] = card.split("-").map(Number);
  const frame = (collection - 1) % FRAMES.length;
  const petal = PETALS[(collection - 1) % PETALS.length];
  const angles = Array.from({ length: number + 2 }, (_, index) => (index * 360) / (number + 2));
  return (
    <g transform="translate(50 50)" fill={INKS[frame]}>
      <path d={FRAMES[frame]} />
      {angles.map((angle) => (
        <path key={angle} d={petal} fill="#fbf3dc" transform={`rotate(${angle})`} />
      ))}
      <circle r="6.5" fill="#e2bd6b" />
    </g>
  );
}
