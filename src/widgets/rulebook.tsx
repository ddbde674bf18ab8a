import { ComponentChildren, h, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { NoteBlock, noteName, Place, rulebookOf } from "../api";
import { useRemembered, useWidget } from "./context";
import { Field } from "./fields/field";
import { Group } from "./group";
import { Link } from "./link";
import { Source } from "./source";
import { uiKeys } from "./ui-state-store";

/** In memory, the place in a built-in rulebook that the GM was last sent to. */
export const MARKED_PLACE = uiKeys<Place | undefined>()();
const AS_CODE = uiKeys<boolean>()();

const pageTitle = (path: string): string => noteName(path).replace(/^\d+ /, "");

/** A page of a built-in rulebook, with the way to its other pages. */
export function RulebookPage({ children }: { children: ComponentChildren }): VNode {
  const { app, path } = useWidget();
  const [asCode, setAsCode] = useRemembered(AS_CODE, false);
  const pages = app.core.notes.rulebookPages(rulebookOf(path));
  const next = pages[pages.indexOf(path) + 1];
  const top = useRef<HTMLElement>(null);
  // The link that turned the page is gone with the old page, so move the focus for keyboard users.
  useLayoutEffect(() => {
    if (app.memory.get(MARKED_PLACE)) return;
    top.current?.scrollIntoView();
    top.current?.focus({ preventScroll: true });
  }, []);
  return (
    <article class="wm-reader" ref={top} tabIndex={-1}>
      <Group class="wm-row wm-reader-pages" label="Pages">
        {pages.map((page) =>
          page === path ? (
            <strong aria-current="page">{pageTitle(page)}</strong>
          ) : (
            <Link to={page}>{pageTitle(page)}</Link>
          )
        )}
        <label class="wm-push wm-muted">
          <Field
            input={{ is: "flag" }}
            label="Show as code"
            answer={String(asCode)}
            onAnswer={(answer) => setAsCode(answer === "true")}
          />{" "}
          Show as code
        </label>
      </Group>
      {children}
      {next && (
        <footer>
          Next: <Link to={next}>{pageTitle(next)}</Link>
        </footer>
      )}
    </article>
  );
}

/** A block of a built-in rulebook: its cards, or its code when that is asked for or holds the spot. */
export function RulebookBlock({ block, children }: { block: NoteBlock; children: ComponentChildren }): VNode {
  const { path } = useWidget();
  const [asCode] = useRemembered(AS_CODE, false);
  const [place] = useRemembered(MARKED_PLACE, undefined);
  const spot = place?.path === path && place.line > block.firstLine && place.line < block.lastLine ? place : undefined;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // The app draws a block before it puts it in the page.
    const timer = spot && setTimeout(() => box.current?.querySelector(".wm-spot")?.scrollIntoView({ block: "center" }));
    return () => timer && clearTimeout(timer);
  }, [spot]);
  return (
    <div class="wm-stack" ref={box}>
      {asCode || spot ? <Source lines={block.source.split("\n")} first={block.firstLine + 1} spot={spot} /> : children}
    </div>
  );
}
