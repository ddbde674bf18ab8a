import type {} from "obsidian";

type Realm = Window & typeof globalThis;
type Info = DomElementInfo | string | undefined;
type Built = ((el: never) => void) | undefined;

function extend<T extends object>(target: T, members: Partial<Record<keyof T, unknown>> & ThisType<T>) {
  for (const [name, descriptor] of Object.entries(Object.getOwnPropertyDescriptors(members))) {
    Object.defineProperty(target, name, { ...descriptor, enumerable: false });
  }
}

function create(doc: Document, tag: string, info: Info, built: Built, into?: Node): HTMLElement {
  const {
    cls,
    text,
    attr,
    parent = into,
    prepend,
    value,
    ...rest
  } = typeof info === "string" ? ({ cls: info } as DomElementInfo) : info ?? {};
  const el = doc.createElement(tag);
  if (cls) el.className = [cls].flat().join(" ");
  if (text) el.setText(text);
  el.setAttrs({ ...attr, ...rest });
  if (value !== undefined) Object.assign(el, { value });
  parent?.insertBefore(el, prepend ? parent.firstChild : null);
  built?.(el as never);
  return el;
}

function instanceOf(this: Node | UIEvent, type: { new (): unknown; name: string }) {
  const local = Reflect.get(this.win, type.name);
  return this instanceof type || (typeof local === "function" && (this as unknown) instanceof local);
}

function extendNodes(win: Realm) {
  extend(win.Node.prototype, {
    get doc() {
      return (this as Node).ownerDocument ?? this;
    },
    get win() {
      return (this as Node).doc.defaultView ?? window;
    },
    instanceOf,
    detach() {
      this.parentNode?.removeChild(this);
    },
    empty() {
      while (this.lastChild) this.removeChild(this.lastChild);
    },
    indexOf(other: ChildNode) {
      return [...this.childNodes].indexOf(other);
    },
    appendText(text: string) {
      this.appendChild(this.doc.createTextNode(text));
    },
    setChildrenInPlace(children: Node[]) {
      const wanted = new Set(children);
      for (const child of [...this.childNodes]) if (!wanted.has(child)) child.detach();
      let next = this.firstChild;
      for (const child of children) {
        if (child === next) next = next.nextSibling;
        else this.insertBefore(child, next);
      }
    },
    createEl(tag: string, info: Info, built: Built) {
      return create(this.doc, tag, info, built, this);
    },
    createDiv(info: Info, built: Built) {
      return create(this.doc, "div", info, built, this);
    },
    createSpan(info: Info, built: Built) {
      return create(this.doc, "span", info, built, this);
    },
  });
  for (const parent of [win.Element.prototype, win.DocumentFragment.prototype]) {
    extend(parent, {
      find(selector: string) {
        return this.querySelector(selector);
      },
      findAll(selector: string) {
        return [...this.querySelectorAll(selector)];
      },
    });
  }
  extend(win.UIEvent.prototype, {
    get win() {
      return (this as UIEvent).view ?? window;
    },
    get doc() {
      return (this as UIEvent).win.document;
    },
    get targetNode() {
      return (this as UIEvent).target;
    },
    instanceOf,
  });
}

function extendElements(win: Realm) {
  extend(win.Element.prototype, {
    getText() {
      return this.textContent ?? "";
    },
    setText(text: string | DocumentFragment) {
      this.replaceChildren(text);
    },
    addClass(...classes: string[]) {
      this.classList.add(...classes);
    },
    addClasses(classes: string[]) {
      this.classList.add(...classes);
    },
    removeClass(...classes: string[]) {
      this.classList.remove(...classes);
    },
    removeClasses(classes: string[]) {
      this.classList.remove(...classes);
    },
    toggleClass(classes: string | string[], on: boolean) {
      for (const name of [classes].flat()) this.classList.toggle(name, Boolean(on));
    },
    hasClass(name: string) {
      return this.classList.contains(name);
    },
    getAttr(name: string) {
      return this.getAttribute(name);
    },
    setAttr(name: string, value: unknown) {
      if (value === null || value === undefined) this.removeAttribute(name);
      else this.setAttribute(name, String(value));
    },
    setAttrs(attrs: Record<string, string>) {
      for (const [name, value] of Object.entries(attrs)) this.setAttr(name, value);
    },
    matchParent(selector: string) {
      return this.closest(selector);
    },
    getCssPropertyValue(name: string) {
      return this.win.getComputedStyle(this).getPropertyValue(name).trim();
    },
  });
  extend(win.HTMLElement.prototype, {
    show() {
      this.toggle(true);
    },
    hide() {
      this.toggle(false);
    },
    toggle(shown: boolean) {
      this.style.display = shown ? "" : "none";
    },
    toggleVisibility(visible: boolean) {
      this.style.visibility = visible ? "" : "hidden";
    },
    isShown() {
      return this.offsetParent !== null;
    },
    trigger(type: string) {
      this.dispatchEvent(new Event(type, { bubbles: true }));
    },
    onClickEvent(listener: EventListener) {
      this.addEventListener("click", listener);
    },
    on(type: string, selector: string, listener: (event: Event, target: Element) => void, capture?: boolean) {
      this.addEventListener(
        type,
        (event) => {
          const target = (event.target as Element).closest?.(selector);
          if (target && this.contains(target)) listener.call(this, event, target);
        },
        capture
      );
    },
    // An animation starts whenever its element is attached or shown, in whichever window.
    onNodeInserted(listener: () => void, once?: boolean) {
      const stop = () => this.removeEventListener("animationstart", started);
      const started = (event: AnimationEvent) => {
        if (event.target !== this || event.animationName !== "node-inserted") return;
        if (once) stop();
        listener();
      };
      this.addClass("node-insert-event");
      this.addEventListener("animationstart", started);
      return stop;
    },
    onWindowMigrated(listener: (win: Window) => void) {
      let home = this.win;
      return this.onNodeInserted(() => home !== this.win && listener((home = this.win)));
    },
  });
}

function extendLanguage(win: Realm) {
  extend(win.Array.prototype, {
    first() {
      return this[0];
    },
    last() {
      return this[this.length - 1];
    },
    contains(item: unknown) {
      return this.includes(item);
    },
    unique() {
      return [...new Set(this)];
    },
    remove(item: unknown) {
      while (this.includes(item)) this.splice(this.indexOf(item), 1);
    },
  });
  extend(win.String.prototype, {
    contains(text: string) {
      return this.includes(text);
    },
  });
  extend(win.Math, { clamp: (value: number, min: number, max: number) => Math.min(Math.max(value, min), max) });
}

/** Gives a window the helpers that the app adds to the DOM. Each window has its own prototypes. */
export function installHelpers(win: Window): void {
  extendLanguage(win as Realm);
  extendNodes(win as Realm);
  extendElements(win as Realm);
  const doc = win.document;
  Object.assign(win, {
    createEl: (tag: string, info: Info, built: Built) => create(doc, tag, info, built),
    createDiv: (info: Info, built: Built) => create(doc, "div", info, built),
    createSpan: (info: Info, built: Built) => create(doc, "span", info, built),
    createFragment(built?: (fragment: DocumentFragment) => void) {
      const fragment = doc.createDocumentFragment();
      built?.(fragment);
      return fragment;
    },
    sleep: (ms: number) => new Promise((done) => setTimeout(done, ms)),
  });
  const activate = () => Object.assign(window, { activeWindow: win, activeDocument: doc });
  activate();
  for (const type of ["focus", "pointerdown", "keydown"]) win.addEventListener(type, activate, true);
  // A link that nothing handles goes nowhere, like an internal link in a modal or a plugin's view.
  win.addEventListener(
    "click",
    (event) => (event.target as Element).closest?.("a[href]:not([download])") && event.preventDefault()
  );
}
