import type * as api from "obsidian";
import type { Offers } from "../core/offers";
import { registry } from "../core/registry";
import * as controls from "./controls";
import { Modal } from "./modal";

type Build<T> = (control: T) => unknown;

export class Setting implements Offers<api.Setting> {
  readonly settingEl = createDiv("setting-item");
  readonly infoEl = this.settingEl.createDiv("setting-item-info");
  readonly nameEl = this.infoEl.createDiv("setting-item-name");
  readonly descEl = this.infoEl.createDiv("setting-item-description");
  readonly controlEl = this.settingEl.createDiv("setting-item-control");
  readonly components: controls.BaseComponent[] = [];

  constructor(parent: HTMLElement) {
    parent.append(this.settingEl);
  }

  setName(name: string | DocumentFragment) {
    return this.nameEl.setText(name), this;
  }
  setDesc(text: string | DocumentFragment) {
    return this.descEl.setText(text), this;
  }
  setClass(name: string) {
    return this.settingEl.addClass(name), this;
  }
  setTooltip(text: string) {
    return this.nameEl.setAttr("aria-label", text), this;
  }
  setHeading() {
    return this.setClass("setting-item-heading");
  }
  setDisabled(disabled: boolean) {
    return this.components.forEach((each) => each.setDisabled(disabled)), this;
  }
  then(callback: Build<this>) {
    return callback(this), this;
  }
  addButton(build: Build<controls.ButtonComponent>) {
    return this._add(controls.ButtonComponent, build);
  }
  addExtraButton(build: Build<controls.ExtraButtonComponent>) {
    return this._add(controls.ExtraButtonComponent, build);
  }
  addToggle(build: Build<controls.ToggleComponent>) {
    return this._add(controls.ToggleComponent, build);
  }
  addText(build: Build<controls.TextComponent>) {
    return this._add(controls.TextComponent, build);
  }
  addSearch(build: Build<controls.SearchComponent>) {
    return this._add(controls.SearchComponent, build);
  }
  addTextArea(build: Build<controls.TextAreaComponent>) {
    return this._add(controls.TextAreaComponent, build);
  }
  addDropdown(build: Build<controls.DropdownComponent>) {
    return this._add(controls.DropdownComponent, build);
  }
  addSlider(build: Build<controls.SliderComponent>) {
    return this._add(controls.SliderComponent, build);
  }

  private _add<T extends controls.BaseComponent>(Control: new (parent: HTMLElement) => T, build: Build<T>) {
    const control = new Control(this.controlEl);
    this.components.push(control);
    build(control);
    return this;
  }
}

export abstract class PluginSettingTab {
  readonly containerEl = createDiv("vertical-tab-content");
  readonly _name: string;

  constructor(public app: unknown, plugin: { manifest: api.PluginManifest }) {
    this._name = plugin.manifest.name;
  }

  abstract display(): unknown;

  hide() {
    this.containerEl.empty();
  }
}

export class SettingsModal extends Modal {
  private readonly tabs = [...registry.settingTabs];

  onOpen() {
    this.modalEl.addClass("mod-settings");
    const names = this.contentEl.createDiv("vertical-tab-header");
    names.createDiv({ cls: "vertical-tab-header-group-title", text: "Community plugins" });
    for (const tab of this.tabs) {
      names.createDiv({ cls: "vertical-tab-nav-item is-active", text: tab._name });
      this.contentEl.append(tab.containerEl);
      tab.display();
    }
  }

  onClose() {
    for (const tab of this.tabs) tab.hide();
  }
}
