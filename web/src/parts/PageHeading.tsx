import type { ComponentChildren } from "preact";

/** The top of a page: its name, a line about it, and its main buttons as children. */
export function PageHeading({ title, lead, children }: { title: string; lead?: string; children?: ComponentChildren }) {
  return (
    <header class="page-heading">
      <div>
        <h1>{title}</h1>
        {lead && <p class="muted">{lead}</p>}
      </div>
      {children && <div class="row">{children}</div>}
    </header>
  );
}
