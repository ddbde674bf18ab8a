import MarkdownIt from "markdown-it";
import { setIcon } from "../ui/icons";
import { blockComments } from "./sections";

const parser = new MarkdownIt({ html: true, breaks: true, linkify: true }).use(blockComments);
parser.linkify.set({ fuzzyLink: false });
const escape = parser.utils.escapeHtml;

const CALLOUT_ICONS = new Map(
  Object.entries({
    info: "info",
    tip: "flame",
    warning: "alert-triangle",
    danger: "zap",
    quote: "quote",
    example: "list",
  })
);

function inlineSyntax(name: string, pattern: RegExp, toHtml: (match: string[]) => string) {
  parser.inline.ruler.before("link", name, (state, silent) => {
    pattern.lastIndex = state.pos;
    const match = pattern.exec(state.src);
    if (!match) return false;
    if (!silent) state.push("html_inline", "", 0).content = toHtml(match);
    state.pos += match[0].length;
    return true;
  });
}

inlineSyntax("comment", /%%[^]*?%%/y, () => "");
inlineSyntax("highlight", /==(\S.*?)==/y, ([, text]) => `<mark>${parser.renderInline(text)}</mark>`);
inlineSyntax("block-id", /(?<=^|\s)\^[A-Za-z0-9-]+$/y, () => "");
inlineSyntax("tag", /(?<=^|\s)#[\d/-]*[\p{L}_][\p{L}\d_/-]*/uy, ([tag]) => `<a class="tag" href="${tag}">${tag}</a>`);
inlineSyntax("wikilink", /(!?)\[\[([^\]|\n]+)(?:\|([^\]\n]*))?\]\]/y, ([, bang, link, alias]) =>
  bang
    ? `<span class="internal-embed" src="${escape(link)}" alt="${escape(alias ?? link)}"></span>`
    : `<a href="${escape(encodeURIComponent(link))}">${escape(alias ?? link.replace(/^#/, "").replace("#", " > "))}</a>`
);

function sanitize(root: DocumentFragment) {
  for (const el of root.findAll("script, style, link, meta, base")) el.remove();
  for (const el of root.findAll("*")) {
    for (const name of el.getAttributeNames()) if (name.startsWith("on")) el.removeAttribute(name);
  }
}

function markLink(link: HTMLElement) {
  const href = link.getAttr("href") ?? "";
  link.setAttrs({ target: "_blank", rel: "noopener" });
  if (/^[a-z][a-z\d+.-]*:/i.test(href)) return link.addClass("external-link");
  const target = parser.utils.lib.mdurl.decode(href, "");
  link.addClass("internal-link");
  link.setAttrs({ href: target, "data-href": target });
}

function makeCallout(quote: HTMLElement) {
  const paragraph = quote.firstElementChild;
  const marker = paragraph?.firstChild;
  const match = /^\[!([^\]]+)\]([+-]?) */.exec(marker?.nodeValue ?? "");
  if (!paragraph || !marker || !match) return;
  const [whole, type, fold] = match;
  marker.nodeValue = marker.nodeValue?.slice(whole.length) ?? "";
  const callout = createDiv({
    cls: "callout",
    attr: { "data-callout": type.toLowerCase(), "data-callout-fold": fold },
  });
  const titleBar = callout.createDiv("callout-title");
  setIcon(titleBar.createDiv("callout-icon"), CALLOUT_ICONS.get(type.toLowerCase()) ?? "pencil");
  const title = titleBar.createDiv("callout-title-inner");
  while (paragraph.firstChild && paragraph.firstChild.nodeName !== "BR") title.append(paragraph.firstChild);
  if (!title.textContent) title.setText(type[0].toUpperCase() + type.slice(1));
  (paragraph.firstChild ?? paragraph).detach();
  callout.createDiv("callout-content").append(...quote.childNodes);
  if (fold) {
    callout.toggleClass("is-collapsed", fold === "-");
    setIcon(titleBar.createDiv("callout-fold"), "chevron-down");
    titleBar.onClickEvent((event) => {
      event.preventDefault();
      callout.classList.toggle("is-collapsed");
    });
  }
  quote.replaceWith(callout);
}

function makeTask(item: HTMLElement) {
  const text = item.firstChild;
  const mark = /^\[([ x])\] /.exec(text?.nodeValue ?? "");
  if (!text || !mark) return;
  text.nodeValue = text.nodeValue?.slice(4) ?? "";
  item.addClass("task-list-item");
  item.createEl("input", { type: "checkbox", cls: "task-list-item-checkbox", prepend: true }).checked = mark[1] === "x";
}

/** Markdown as the app draws it before any post processor runs. */
export function toDom(markdown: string): DocumentFragment {
  const template = document.createElement("template");
  template.innerHTML = parser.render(markdown.replace(/\n\^[A-Za-z0-9-]+\s*$/, ""));
  sanitize(template.content);
  const root = document.importNode(template.content, true);
  root.findAll("a[href]:not(.tag)").forEach(markLink);
  root.findAll("blockquote").forEach(makeCallout);
  root.findAll("li").forEach(makeTask);
  for (const paragraph of root.findAll("p:empty")) paragraph.remove();
  return root;
}
