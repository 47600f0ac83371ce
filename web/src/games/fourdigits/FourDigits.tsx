import "./fourdigits.css";
import { Form } from "../../parts";
import { GamePage, PlayersFields, type PlayProps, type SetupProps, usePlayers } from "../frame";
import { Play } from "./Play";
import { newSetup } from "./settings";

const Rules = () => (
  <ul>
    <li>The secret is a number of four different digits, and does not start with 0. So is each guess.</li>
    <li>
      The reply <b>1A2B</b> says that one digit is in its place (A, ●), and that two more belong elsewhere (B, ○). If
      the secret is 5184, then 1234 gets 1A1B.
    </li>
    <li>You have eight guesses. The clock starts with your first digit, and the fastest wins make the top ten.</li>
    <li>The hint table is for your notes, and costs nothing. Auto fill notes what is obvious from each new reply.</li>
  </ul>
);

function Setup({ previous, start }: SetupProps<"4digits">) {
  const [players, setPlayers] = usePlayers(1, previous?.players);
  return (
    <Form submit="Start" onSubmit={() => start(newSetup(), players)}>
      <PlayersFields players={players} onChange={setPlayers} />
    </Form>
  );
}

function next({ session, start }: PlayProps<"4digits">) {
  return { label: "Play again", take: () => start(newSetup(), session.players) };
}

export default function FourDigits() {
  return <GamePage game="4digits" title="4digits" Rules={Rules} Setup={Setup} Play={Play} next={next} />;
}
