import "./decks.css";
import { decks } from "parlour";
import { useEffect, useMemo, useState } from "preact/hooks";
import { DropZone, ErrorNotice, FileButton, Notice, PageHeading, tried } from "../parts";
import { type Row, remove, setSetting, useRows, useSetting } from "../storage";
import type { Side } from "./Cards";
import { CardTable } from "./CardTable";
import { ClaimDialog } from "./ClaimDialog";
import { DeckPanel } from "./DeckPanel";
import { KeysPanel } from "./KeysPanel";
import { MailPanel } from "./MailPanel";
import { type Marks, NO_MARKS } from "./marks";
import { NewDeckDialog } from "./NewDeckDialog";
import { OfferDialog } from "./OfferDialog";
import { Offers } from "./Offers";
import { openDeck } from "./openDeck";
import { claim, type Opened, openFile, type UnknownDeck } from "./openFile";
import { type Receipt, ReceiptDialog } from "./ReceiptDialog";
import { contextOf, type Mail, useDeckStore } from "./store";

/** What there is to say about one opened file. */
interface Report {
  name: string;
  news?: Opened["news"];
  error?: unknown;
}

export default function Decks() {
  const store = useDeckStore();
  const [chosen, setChosen] = useSetting("decks.chosen", String);
  const [side, setSide] = useSetting<Side>("decks.side", (stored) => (stored === "picture" ? stored : "part"));
  const opened = useRows("mail");
  const [unknowns, setUnknowns] = useState<UnknownDeck[]>([]);
  const [reports, setReports] = useState<Report[]>([]);
  const [dialog, setDialog] = useState<"new" | "propose" | "swap" | Receipt>();

  const minute = useMinute();
  const saved = store.decks.find(({ id }) => id === chosen) ?? store.decks[0];
  const { value: deck, error: damage } = useMemo(
    () => tried(() => saved && openDeck(saved, store.keys)),
    [saved, store, minute],
  );
  const mails = useMemo(() => readMail(opened, contextOf(store.keys, saved?.owner)), [opened, saved, store, minute]);

  // Marks belong to one state of one deck.
  const state = `${saved?.id} ${saved?.revision}`;
  const [marks] = useSetting("decks.marks", (stored): Marks => {
    const marking = Object(stored);
    return marking.state === state ? new Map(marking.marks) : NO_MARKS;
  });

  async function take(name: string, opening: Promise<Opened>) {
    try {
      const { deck, news, unknown } = await opening;
      if (deck) setChosen(deck);
      if (news) setReports((others) => [...others, { name, news }]);
      if (unknown) setUnknowns((others) => [...others, unknown]);
    } catch (error) {
      setReports((others) => [...others, { name, error }]);
    }
  }

  function open(file: File) {
    setReports([]);
    take(file.name, openFile(file));
  }

  const [unknown] = unknowns;
  const nextUnknown = () => setUnknowns(unknowns.slice(1));
  const putAside = ({ id }: Mail) => remove("mail", id);
  const close = () => setDialog(undefined);

  return (
    <DropZone class="stack" multiple onFile={open}>
      <PageHeading title="Decks" lead="Collect the 180 cards of Tralihs, and swap them one for one by mailing files.">
        <FileButton multiple onFile={open}>
          Open a file
        </FileButton>
        <button type="button" class={saved ? undefined : "primary"} onClick={() => setDialog("new")}>
          New deck
        </button>
      </PageHeading>
      <ErrorNotice error={damage} />
      {reports.map((report) => (
        <ReportNotice key={report.name} {...report} onDismiss={() => setReports(reports.filter((r) => r !== report))} />
      ))}
      <div class="decks-layout">
        {saved ? <DeckPanel saved={saved} deck={deck} all={store.decks} onChoose={setChosen} /> : <Welcome />}
        <div class="decks-main stack">
          {mails.length > 1 && (
            <Notice>Work from the top: once a deck has taken a file, it refuses any that is older.</Notice>
          )}
          {mails.map((mail) => (
            <MailPanel
              key={mail.id}
              {...{ mail, deck, marks, side }}
              onClose={() => putAside(mail)}
              onDone={(receipt) => {
                putAside(mail);
                setDialog(receipt);
              }}
            />
          ))}
          <CardTable
            {...{ deck, mails, side, marks }}
            onSide={setSide}
            onMarks={(marks) => setSetting("decks.marks", { state, marks: [...marks] })}
            onMake={setDialog}
          />
        </div>
        <div class="decks-rest stack">
          {deck && <Offers deck={deck} onDone={setDialog} />}
          <KeysPanel store={store} />
        </div>
      </div>
      {unknown && (
        <ClaimDialog
          key={unknown}
          deck={unknown}
          onClose={nextUnknown}
          onClaim={() => {
            nextUnknown();
            take(unknown.name, claim(unknown));
          }}
        />
      )}
      {dialog === "new" && (
        <NewDeckDialog
          hasMail={mails.length > 0}
          registrations={store.keys.filter(({ kind }) => kind === "registration")}
          onClose={close}
          onDealt={(id) => {
            setChosen(id);
            close();
          }}
        />
      )}
      {deck && (dialog === "propose" || dialog === "swap") && (
        <OfferDialog kind={dialog} {...{ deck, marks, side }} onDone={setDialog} onClose={close} />
      )}
      {saved && typeof dialog === "object" && (
        <ReceiptDialog receipt={dialog} deck={saved} side={side} onClose={close} />
      )}
    </DropZone>
  );
}

/** Changes once a minute, since offers expire while the page is open. */
function useMinute(): number {
  const [minute, setMinute] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setMinute((minute) => minute + 1), 60_000);
    return () => clearInterval(timer);
  }, []);
  return minute;
}

/** The mailed files, oldest first. */
function readMail(opened: readonly Row<"mail">[], context: decks.Context): Mail[] {
  const mails = opened.flatMap((mail) => {
    const { value: summary } = tried(() => decks.inspect(mail.bytes, context));
    return summary && "expires" in summary ? [{ ...mail, summary }] : [];
  });
  return mails.sort((a, b) => a.summary.date.localeCompare(b.summary.date));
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
