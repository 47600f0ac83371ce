import { Notice } from "../parts";
import { flush, setHealth, useHealth } from "../storage";

const CONFLICTS = {
  games: "This game had moved on in another tab, so the move made here was not played. This is how it stands now.",
  drafts: "Another tab had changed this file first. Your version is kept as a second file in the list of Packs.",
};

/** What has gone wrong with the storage, above whichever page is open. */
export function StorageNotices() {
  const { unreadable, refused, conflict } = useHealth();
  return (
    <>
      {(refused || unreadable) && (
        <Notice tone="warn">
          <p>
            {unreadable
              ? "This browser does not let the site use its storage."
              : "This browser has no room to store your latest work."}{" "}
            You can go on, but <a href="#/backup">download a backup</a> before you close the tab.{" "}
            {!unreadable && (
              <button type="button" class="small" onClick={flush}>
                Try again
              </button>
            )}
          </p>
        </Notice>
      )}
      {conflict && (
        <Notice tone="warn" onDismiss={() => setHealth({ conflict: undefined })}>
          {CONFLICTS[conflict]}
        </Notice>
      )}
    </>
  );
}
