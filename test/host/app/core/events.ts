import type * as api from "obsidian";

type Listener = Parameters<api.Events["on"]>[1];

export interface EventRef {
  source: Events;
  name: string;
  callback: Listener;
  context: unknown;
}

export class Events implements api.Events {
  _refs: EventRef[] = [];

  on(name: string, callback: Listener, context?: unknown): EventRef {
    const ref = { source: this, name, callback, context };
    this._refs = [...this._refs, ref];
    return ref;
  }

  off(name: string, callback: Listener) {
    this._refs = this._refs.filter((ref) => ref.name !== name || ref.callback !== callback);
  }

  offref(ref: EventRef) {
    this._refs = this._refs.filter((each) => each !== ref);
  }

  trigger(name: string, ...data: unknown[]) {
    for (const ref of this._refs) if (ref.name === name) this.tryTrigger(ref, data);
  }

  tryTrigger(ref: EventRef, data: unknown[]) {
    try {
      ref.callback.apply(ref.context, data);
    } catch (error) {
      console.error(error);
    }
  }
}

// Plugins extend these classes, so the host's own members start with an underscore to stay out of their way.
export class Component implements Omit<api.Component, "registerScopeEvent" | "addChild" | "removeChild"> {
  _loaded = false;
  _children: Component[] = [];
  _refs: EventRef[] = [];
  _cleanUps: (() => unknown)[] = [];

  load(): unknown {
    if (this._loaded) return;
    this._loaded = true;
    const loading = this.onload();
    for (const child of [...this._children]) child.load();
    return loading;
  }

  unload() {
    if (!this._loaded) return;
    this._loaded = false;
    for (const child of this._children.splice(0).reverse()) child.unload();
    for (const cleanUp of this._cleanUps.splice(0).reverse()) cleanUp();
    this.onunload();
  }

  onload(): unknown {
    return;
  }

  onunload() {
    return;
  }

  addChild<T extends Component>(child: T): T {
    this._children.push(child);
    if (this._loaded) child.load();
    return child;
  }

  removeChild<T extends Component>(child: T): T {
    if (this._children.includes(child)) {
      this._children.remove(child);
      child.unload();
    }
    return child;
  }

  register(cleanUp: () => unknown) {
    this._cleanUps.push(cleanUp);
  }

  registerEvent(ref: EventRef) {
    this._refs.push(ref);
    this.register(() => ref.source.offref(ref));
  }

  registerDomEvent(el: EventTarget, type: string, callback: unknown, options?: boolean | AddEventListenerOptions) {
    el.addEventListener(type, callback as EventListener, options);
    this.register(() => el.removeEventListener(type, callback as EventListener, options));
  }

  registerInterval(id: number) {
    this.register(() => clearInterval(id));
    return id;
  }
}
