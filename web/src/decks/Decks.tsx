import "./decks.css";
import { decks } from "parlour";
import { useMemo, useState } from "preact/hooks";
import { DropZone, ErrorNotice, FileButton, Notice, PageHeading, useStored } from "../parts";
import { tried } from "./attempt";
import type { Side } from "./Cards";
import { DeckPanel } from "./DeckPanel";
import { KeysPanel } from "./KeysPanel";
import { type Letter, LetterPanel } from "./LetterPanel";
import { MakeDialog } from "./MakeDialog";
import { NO_MARKS } from "./marks";
import { NewDeckDialog } from "./NewDeckDialog";
import { Offers } from "./Offers";
import { openDeck } from "./openDeck";
import { type Opened, openFile } from "./opening";
import { type Receipt, ReceiptDialog } from "./ReceiptDialog";
import { contextOf, type Shelf, useShelf } from "./shelf";
import { Table } from "./Table";

export default function Decks() {
  const shelf = useShelf();
  return shelf ? <DeckScreen shelf={shelf} /> : null;
}

/** What there is to say about one opened file. */
interface Report {
  name: string;
  news?: Opened["news"];
  error?: unknown;
}

function DeckScreen({ shelf }: { shelf: Shelf }) {
  const [chosen, setChosen] = useStored("decks.chosen", String);
  const [side, setSide] = useStored<Side>("decks.side", (stored) => (stored === "picture" ? stored : "part"));
  const [mails, setMails] = useState<Omit<Letter, "summary">[]>([]);
  const [reports, setReports] = useState<Report[]>([]);
  const [dialog, setDialog] = useState<"new" | "propose" | "swap" | Receipt>();

  const kept = shelf.decks.find(({ id }) => id === chosen) ?? shelf.decks[0];
  const { value: deck, error: damage } = useMemo(() => tried(() => kept && openDeck(kept, shelf.keys)), [kept, shelf]);
  const letters = useMemo(() => readLetters(mails, contextOf(shelf.keys, kept?.owner)), [mails, kept, shelf]);

  // Marks belong to one state of one deck.
  const state = `${kept?.id} ${kept?.revision}`;
  const [marking, setMarking] = useState({ state, marks: NO_MARKS });
  const marks = marking.state === state ? marking.marks : NO_MARKS;

  async function open(file: File) {
    const { name } = file;
    setReports([]);
    try {
      const { deck, mail, news } = await openFile(file);
      if (deck) setChosen(deck);
      if (news) setReports((others) => [...others, { name, news }]);
      if (mail) {
        const key = `${name} ${file.size} ${file.lastModified}`;
        setMails((others) => [...others.filter((other) => other.key !== key), { key, name, bytes: mail }]);
      }
    } catch (error) {
      setReports((others) => [...others, { name, error }]);
    }
  }

  const putAside = (letter: Letter) => setMails((all) => all.filter(({ key }) => key !== letter.key));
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
      <ErrorNotice error={shelf.error ?? damage} />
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
              key={letter.key}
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
            onMarks={(marks) => setMarking({ state, marks })}
            onMake={setDialog}
          />
        </div>
        <div class="decks-rest stack">
          {deck && <Offers deck={deck} onDone={setDialog} />}
          <KeysPanel keys={shelf.keys} />
        </div>
      </div>
      {dialog === "new" && (
        <NewDeckDialog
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
function readLetters(mails: Omit<Letter, "summary">[], context: decks.Context): Letter[] {
  const letters = mails.flatMap((mail) => {
    const summary = decks.inspect(mail.bytes, context);
    return "expires" in summary ? [{ ...mail, summary }] : [];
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
        <li>Make a new deck, or open your deck's file.</li>
        <li>Mark cards to discard and to obtain, and mail the offer to a friend.</li>
        <li>They accept it, and mail you the answer. Open that, and the swap is done.</li>
      </ol>
      <p class="muted">You can also open, or drop here, a mailed file, your Tralihs.usr or an issuer's public file.</p>
    </section>
  );
}
