import type * as api from "obsidian";
import type { Offers } from "../core/offers";
import { setIcon } from "./icons";

export abstract class BaseComponent {
  disabled = false;

  constructor(readonly _el: HTMLElement) {}

  then(callback: (component: this) => unknown) {
    return callback(this), this;
  }
  setTooltip(text: string) {
    return this._el.setAttr("aria-label", text), this;
  }

  setDisabled(disabled: boolean) {
    this.disabled = disabled;
    this._el.toggleAttribute("disabled", disabled);
    this._el.toggleClass("is-disabled", disabled);
    return this;
  }
}

abstract class Clickable extends BaseComponent {
  setIcon(icon: string) {
    return setIcon(this._el, icon), this;
  }

  onClick(callback: (event: MouseEvent) => unknown) {
    this._el.onclick = (event) => void (this.disabled || callback(event));
    return this;
  }
}

export class ButtonComponent extends Clickable implements Offers<api.ButtonComponent> {
  readonly buttonEl = this._el as HTMLButtonElement;

  constructor(parent: HTMLElement) {
    super(parent.createEl("button"));
  }

  setButtonText(text: string) {
    return this._el.setText(text), this;
  }
  setClass(name: string) {
    return this._el.addClass(name), this;
  }
  setCta() {
    return this.setClass("mod-cta");
  }
  removeCta() {
    return this._el.removeClass("mod-cta"), this;
  }
  setWarning() {
    return this.setClass("mod-warning");
  }
}

export class ExtraButtonComponent extends Clickable implements Offers<api.ExtraButtonComponent> {
  readonly extraSettingsEl = this._el;

  constructor(parent: HTMLElement) {
    super(parent.createDiv("clickable-icon extra-setting-button"));
    this.setIcon("settings");
  }
}

export abstract class ValueComponent<T> extends BaseComponent {
  private _callback?: (value: T) => unknown;

  abstract getValue(): T;

  onChange(callback: (value: T) => unknown) {
    return (this._callback = callback), this;
  }
  onChanged() {
    this._callback?.(this.getValue());
  }
}

abstract class Field<T, El extends HTMLElement & { value: string }> extends ValueComponent<T> {
  constructor(readonly _field: El, event: "input" | "change") {
    super(_field);
    _field.addEventListener(event, () => this.onChanged());
  }

  setValue(value: T) {
    return (this._field.value = String(value)), this;
  }
}

export class AbstractTextComponent<El extends HTMLInputElement | HTMLTextAreaElement> extends Field<string, El> {
  constructor(readonly inputEl: El) {
    super(inputEl, "input");
  }

  getValue() {
    return this.inputEl.value;
  }
  setPlaceholder(text: string) {
    return (this.inputEl.placeholder = text), this;
  }
}

export class TextComponent extends AbstractTextComponent<HTMLInputElement> implements Offers<api.TextComponent> {
  constructor(parent: HTMLElement) {
    super(parent.createEl("input", { type: "text" }));
  }
}

export class SearchComponent extends AbstractTextComponent<HTMLInputElement> implements Offers<api.SearchComponent> {
  constructor(parent: HTMLElement) {
    super(parent.createDiv("search-input-container").createEl("input", { type: "search" }));
  }
}

export class TextAreaComponent
  extends AbstractTextComponent<HTMLTextAreaElement>
  implements Offers<api.TextAreaComponent>
{
  constructor(parent: HTMLElement) {
    super(parent.createEl("textarea"));
  }
}

export class DropdownComponent extends Field<string, HTMLSelectElement> implements Offers<api.DropdownComponent> {
  readonly selectEl = this._field;

  constructor(parent: HTMLElement) {
    super(parent.createEl("select", "dropdown"), "change");
  }

  getValue() {
    return this.selectEl.value;
  }
  addOption(value: string, text: string) {
    return this.selectEl.createEl("option", { value, text }), this;
  }
  addOptions(options: Record<string, string>) {
    return Object.entries(options).forEach((option) => this.addOption(...option)), this;
  }
}

export class SliderComponent extends Field<number, HTMLInputElement> implements Offers<api.SliderComponent> {
  readonly sliderEl = this._field;

  constructor(parent: HTMLElement) {
    super(parent.createEl("input", { type: "range", cls: "slider" }), "change");
  }

  getValue() {
    return this.sliderEl.valueAsNumber;
  }
  setLimits(min: number, max: number, step: number | "any") {
    return this.sliderEl.setAttrs({ min, max, step }), this;
  }
  setDynamicTooltip() {
    return (this.sliderEl.oninput = () => this.setTooltip(this.sliderEl.value)), this;
  }
}

export class ToggleComponent extends ValueComponent<boolean> implements Offers<api.ToggleComponent> {
  readonly toggleEl = this._el;

  constructor(parent: HTMLElement) {
    super(parent.createDiv("checkbox-container"));
    this.toggleEl.onClickEvent(() => this.onClick());
  }

  getValue() {
    return this.toggleEl.hasClass("is-enabled");
  }
  onClick() {
    if (!this.disabled) this.setValue(!this.getValue());
  }

  /** Unlike the other controls, the app's toggle reports a change made by code. */
  setValue(on: boolean) {
    if (Boolean(on) === this.getValue()) return this;
    this.toggleEl.toggleClass("is-enabled", on);
    this.onChanged();
    return this;
  }
}
