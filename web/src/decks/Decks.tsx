import "./decks.css";
import { decks } from "parlour";
import { useMemo, useState } from "preact/hooks";
import { DropZone, ErrorNotice, FileButton, Notice, PageHeading, tried } from "../parts";
import { type Row, remove, setSetting, useRows, useSetting } from "../storage";
import type { Side } from "./Cards";
import { ClaimDialog } from "./ClaimDialog";
import { DeckPanel } from "./DeckPanel";
import { KeysPanel } from "./KeysPanel";
import { type Letter, LetterPanel } from "./LetterPanel";
import { MakeDialog } from "./MakeDialog";
import { type Marks, NO_MARKS } from "./marks";
import { NewDeckDialog } from "./NewDeckDialog";
import { Offers } from "./Offers";
import { openDeck } from "./openDeck";
import { claim, type Opened, openFile, type Stranger } from "./opening";
import { type Receipt, ReceiptDialog } from "./ReceiptDialog";
import { contextOf, useShelf } from "./shelf";
import { Table } from "./Table";

/** What there is to say about one opened file. */
interface Report {
  name: string;
  news?: Opened["news"];
  error?: unknown;
}

export default function Decks() {
  const shelf = useShelf();
  const [chosen, setChosen] = useSetting("decks.chosen", String);
  const [side, setSide] = useSetting<Side>("decks.side", (stored) => (stored === "picture" ? stored : "part"));
  const mails = useRows("letters");
  const [strangers, setStrangers] = useState<Stranger[]>([]);
  const [reports, setReports] = useState<Report[]>([]);
  const [dialog, setDialog] = useState<"new" | "propose" | "swap" | Receipt>();

  const kept = shelf.decks.find(({ id }) => id === chosen) ?? shelf.decks[0];
  const { value: deck, error: damage } = useMemo(() => tried(() => kept && openDeck(kept, shelf.keys)), [kept, shelf]);
  const letters = useMemo(() => readLetters(mails, contextOf(shelf.keys, kept?.owner)), [mails, kept, shelf]);

  // Marks belong to one state of one deck.
  const state = `${kept?.id} ${kept?.revision}`;
  const [marks] = useSetting("decks.marks", (stored): Marks => {
    const marking = Object(stored);
    return marking.state === state ? new Map(marking.marks) : NO_MARKS;
  });

  async function take(name: string, opening: Promise<Opened>) {
    try {
      const { deck, news, stranger } = await opening;
      if (deck) setChosen(deck);
      if (news) setReports((others) => [...others, { name, news }]);
      if (stranger) setStrangers((others) => [...others, stranger]);
    } catch (error) {
      setReports((others) => [...others, { name, error }]);
    }
  }

  function open(file: File) {
    setReports([]);
    take(file.name, openFile(file));
  }

  const [stranger] = strangers;
  const nextStranger = () => setStrangers(strangers.slice(1));
  const putAside = ({ id }: Letter) => remove("letters", id);
  const close = () => setDialog(undefined);

  return (
    <DropZone class="stack" multiple onFile={open}>
      <PageHeading title="Decks" lead="Collect the 180 cards of Tralihs, and swap them one for one by mailing files.">
        <FileButton multiple onFile={open}>
          Open a file
        </FileButton>
        <button type="button" class={kept ? undefined : "primary"} onClick={() => setDialog("new")}>
          New deck
        </button>
      </PageHeading>
      <ErrorNotice error={damage} />
      {reports.map((report) => (
        <ReportNotice key={report.name} {...report} onDismiss={() => setReports(reports.filter((r) => r !== report))} />
      ))}
      <div class="decks-layout">
        {kept ? <DeckPanel kept={kept} deck={deck} all={shelf.decks} onChoose={setChosen} /> : <Welcome />}
        <div class="decks-main stack">
          {letters.length > 1 && (
            <Notice>Work from the top: once a deck has taken a file, it refuses any that is older.</Notice>
          )}
          {letters.map((letter) => (
            <LetterPanel
              key={letter.id}
              {...{ letter, deck, marks, side }}
              onClose={() => putAside(letter)}
              onDone={(receipt) => {
                putAside(letter);
                setDialog(receipt);
              }}
            />
          ))}
          <Table
            {...{ deck, letters, side, marks }}
            onSide={setSide}
            onMarks={(marks) => setSetting("decks.marks", { state, marks: [...marks] })}
            onMake={setDialog}
          />
        </div>
        <div class="decks-rest stack">
          {deck && <Offers deck={deck} onDone={setDialog} />}
          <KeysPanel shelf={shelf} />
        </div>
      </div>
      {stranger && (
        <ClaimDialog
          key={stranger}
          deck={stranger}
          onClose={nextStranger}
          onClaim={() => {
            nextStranger();
            take(stranger.name, claim(stranger));
          }}
        />
      )}
      {dialog === "new" && (
        <NewDeckDialog
          hasLetters={letters.length > 0}
          registrations={shelf.keys.filter(({ kind }) => kind === "registration")}
          onClose={close}
          onDealt={(id) => {
            setChosen(id);
            close();
          }}
        />
      )}
      {deck && (dialog === "propose" || dialog === "swap") && (
        <MakeDialog kind={dialog} {...{ deck, marks, side }} onDone={setDialog} onClose={close} />
      )}
      {kept && typeof dialog === "object" && <ReceiptDialog receipt={dialog} deck={kept} side={side} onClose={close} />}
    </DropZone>
  );
}

/** The mailed files, oldest first. */
function readLetters(mails: readonly Row<"letters">[], context: decks.Context): Letter[] {
  const letters = mails.flatMap((mail) => {
    const { value: summary } = tried(() => decks.inspect(mail.bytes, context));
    return summary && "expires" in summary ? [{ ...mail, summary }] : [];
  });
  return letters.sort((a, b) => a.summary.date.localeCompare(b.summary.date));
}

function ReportNotice({ name, news, error, onDismiss }: Report & { onDismiss: () => void }) {
  return (
    <div class="decks-list">
      <p class="decks-label">{name}</p>
      {news ? (
        <Notice tone={news.tone} onDismiss={onDismiss}>
          {news.words}
        </Notice>
      ) : (
        <ErrorNotice error={error} onDismiss={onDismiss} />
      )}
    </div>
  );
}

function Welcome() {
  return (
    <section class="decks-own panel stack">
      <h2>No deck yet</h2>
      <ol class="decks-steps">
        <li>Make a new deck, or open your deck's file. Your friend needs one too, before you make an offer.</li>
        <li>Mark cards to discard and to obtain, and mail the offer to a friend.</li>
        <li>They accept it, and mail you the answer. Open that, and the swap is done.</li>
      </ol>
      <p class="muted">You can also open, or drop here, a mailed file, your Tralihs.usr or an issuer's public file.</p>
    </section>
  );
}
