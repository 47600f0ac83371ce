const LINES = [46, 52, 40, 50, 44, 30];
const CLUES = ["7", "", "9", "", "4", "", "2", "", "5"];

export function Emblem() {
  return (
    <svg viewBox="0 0 160 100" aria-hidden="true">
      <g transform="rotate(-7 55 50)">
        <rect x="20" y="10" width="68" height="80" rx="4" fill="var(--card)" opacity="0.92" />
        {LINES.map((width, line) => (
          <rect
            key={width}
            x="28"
            y={21 + line * 11}
            width={width}
            height="3"
            rx="1.5"
            fill={line === 2 ? "#ab2c22" : "#b9ae95"}
          />
        ))}
      </g>
      <g transform="rotate(5 108 54)">
        <rect x="78" y="26" width="62" height="62" rx="4" fill="#000" opacity="0.25" />
        <rect x="77" y="23" width="62" height="62" rx="4" fill="var(--card)" />
        <rect x="99" y="45" width="18" height="18" fill="var(--brass-bright)" />
        <path
          d="M81 27h54v54h-54zM99 27v54M117 27v54M81 45h54M81 63h54"
          fill="none"
          stroke="var(--on-card)"
          stroke-width="0.8"
        />
        {CLUES.map((clue, cell) => (
          <text
            key={cell}
            x={90 + (cell % 3) * 18}
            y={40.5 + Math.floor(cell / 3) * 18}
            text-anchor="middle"
            font-size="12"
            font-weight="600"
            fill="var(--on-card)"
          >
            {clue}
          </text>
        ))}
      </g>
    </svg>
  );
}
