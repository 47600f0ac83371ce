import type { Page } from "./page";
import { pages } from "./pages";

export function Home() {
  return (
    <div class="home">
      <section class="home-welcome">
        <p class="eyebrow">Puzzles, cards and scores</p>
        <h1>Pull up a chair.</h1>
        <p class="muted">
          Check a pack of puzzles, swap cards with a friend, or sit down to a game. There is nothing to install and no
          account to make.
        </p>
      </section>
      <PageGroup kind="tool" title="The workbench" />
      <PageGroup kind="game" title="The games" />
    </div>
  );
}

function PageGroup({ kind, title }: { kind: Page["kind"]; title: string }) {
  return (
    <section class="stack">
      <h2 class="home-rule">{title}</h2>
      <div class="home-pages" data-kind={kind}>
        {pages
          .filter((page) => page.kind === kind)
          .map((page) => (
            <a key={page.path} class="home-card" href={`#/${page.path}`}>
              <div class="baize" aria-hidden="true">
                <page.Emblem />
              </div>
              <div class="home-card-words">
                <h3>{page.title}</h3>
                <p class="muted">{page.summary}</p>
              </div>
            </a>
          ))}
      </div>
    </section>
  );
}
