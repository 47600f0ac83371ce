import { useEffect, useRef } from "preact/hooks";
import { useSetting } from "../../storage";

const USUAL_LOUDNESS = 50;
/** The tones of a small bell: each one's frequency, share of the loudness, and seconds. */
const PARTIALS = [
  [880, 0.6, 1.1],
  [2430, 0.25, 0.4],
] as const;

let audio: AudioContext | undefined;

/** A browser lets a page make sound only after a click or a key. */
function allowSound() {
  audio ??= new AudioContext();
  void audio.resume();
}

function ring(loudness: number) {
  if (!audio || loudness === 0) return;
  const now = audio.currentTime;
  for (const [frequency, share, seconds] of PARTIALS) {
    const tone = new OscillatorNode(audio, { frequency });
    const level = new GainNode(audio, { gain: share * (loudness / 100) ** 2 });
    level.gain.setTargetAtTime(0, now, seconds / 5);
    tone.connect(level).connect(audio.destination);
    tone.start(now);
    tone.stop(now + seconds);
  }
}

/** Rings, and marks the tab's title, when the turn comes. Shows the control for its loudness. */
export function Bell({ isMyTurn }: { isMyTurn: boolean }) {
  const [loudness, setLoudness] = useSetting("bell", (stored) =>
    typeof stored === "number" && stored >= 0 && stored <= 100 ? stored : USUAL_LOUDNESS,
  );

  useEffect(() => {
    const types = ["click", "keydown"] as const;
    for (const type of types) addEventListener(type, allowSound, true);
    return () => {
      for (const type of types) removeEventListener(type, allowSound, true);
    };
  }, []);

  const wasMyTurn = useRef(isMyTurn);
  useEffect(() => {
    if (isMyTurn && !wasMyTurn.current) ring(loudness);
    wasMyTurn.current = isMyTurn;
    if (!isMyTurn) return;
    const mark = "Your turn · ";
    document.title = mark + document.title;
    return () => {
      document.title = document.title.replace(mark, "");
    };
  }, [isMyTurn]);

  return (
    <label class="remote-bell">
      <span>Bell</span>
      <input
        type="range"
        aria-label="Bell"
        min={0}
        max={100}
        step={5}
        value={loudness}
        onInput={({ currentTarget }) => setLoudness(currentTarget.valueAsNumber)}
        onChange={({ currentTarget }) => {
          allowSound();
          ring(currentTarget.valueAsNumber);
        }}
      />
      <span class="muted">{loudness || "off"}</span>
    </label>
  );
}
