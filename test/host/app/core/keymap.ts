import type * as api from "obsidian";
import type { Offers } from "./offers";

interface Handler {
  modifiers: string | null;
  key: string | null;
  listener: (event: KeyboardEvent, context: api.KeymapContext) => unknown;
}

const MODIFIERS = ["Alt", "Ctrl", "Meta", "Shift"] as const;
const MOD = navigator.platform.startsWith("Mac") ? "Meta" : "Ctrl";
const physical = (modifier: api.Modifier) => (modifier === "Mod" ? MOD : modifier);

export class Scope implements Offers<api.Scope> {
  private handlers: Handler[] = [];

  constructor(private readonly parent?: Scope) {}

  register(modifiers: api.Modifier[] | null, key: string | null, listener: Handler["listener"]): Handler {
    const handler = { modifiers: modifiers && modifiers.map(physical).sort().join(), key, listener };
    this.handlers.push(handler);
    return handler;
  }

  unregister(handler: Handler) {
    this.handlers.remove(handler);
  }

  /** False means that the key was used up. */
  _handle(event: KeyboardEvent): unknown {
    const modifiers = MODIFIERS.filter((modifier) => Keymap.isModifier(event, modifier)).join();
    const handler = this.handlers.find(
      (each) =>
        (each.modifiers ?? modifiers) === modifiers && (each.key ?? event.key).toLowerCase() === event.key.toLowerCase()
    );
    return handler
      ? handler.listener(event, { modifiers, key: event.key, vkey: event.key })
      : this.parent?._handle(event);
  }
}

export class Keymap implements Offers<api.Keymap> {
  readonly _scopes: Scope[] = [];

  static isModifier(event: api.UserEvent, modifier: api.Modifier): boolean {
    return { Alt: event.altKey, Ctrl: event.ctrlKey, Meta: event.metaKey, Shift: event.shiftKey }[physical(modifier)];
  }

  static isModEvent(event?: api.UserEvent | null): boolean {
    return !!event && (Keymap.isModifier(event, "Mod") || (event as MouseEvent).button === 1);
  }

  pushScope(scope: Scope) {
    this.popScope(scope);
    this._scopes.push(scope);
  }

  popScope(scope: Scope) {
    this._scopes.remove(scope);
  }

  /** The app hears keys before any element does. */
  _listenTo(win: Window) {
    const pressed = (event: KeyboardEvent) => {
      if (this._scopes.last()?._handle(event) !== false) return;
      event.preventDefault();
      event.stopPropagation();
    };
    win.addEventListener("keydown", pressed, true);
  }
}

export const keymap = new Keymap();
export const rootScope = new Scope();
keymap.pushScope(rootScope);
