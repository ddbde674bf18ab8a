import { ComponentChildren, h, VNode } from "preact";
import { ICON_SIZE } from "../shared/icons";
import { Art, inksOn } from "../shared/terrain-art";

// One stroked path each, on a 16-unit square.
const MAP_ICONS = {
  look: "M3.5 2.5l9.5 4.5l-4 1.7l-1.7 4.3z",
  route:
    "M3.5 11a1.5 1.5 0 1 0 0 3a1.5 1.5 0 0 0 0-3zM5 12.5h5.5a2.2 2.2 0 0 0 0-4.5h-5a2.2 2.2 0 0 1 0-4.5h7.5m-1.8-1.8l1.8 1.8l-1.8 1.8",
  terrain: "M1.5 13l4.5-9l3.2 6l1.6-2.5l3.7 5.5z",
  region: "M2.5 5l3.5-2.5l3.5 1.5l4-1v7l-3 3.5l-4-1.5l-4 1z",
  path: "M2 13.5c7 0 1.5-6 6-6s1-5 6-5",
  party: "M4 14v-11.5h9l-2 3l2 3h-9",
  reveal: "M1.5 8q6.5-8.5 13 0q-6.5 8.5-13 0zM8 6.3a1.7 1.7 0 1 0 0 3.4a1.7 1.7 0 0 0 0-3.4z",
  hexes: "M5.5 4h8M5.5 8h8M5.5 12h8M2.5 4h.01M2.5 8h.01M2.5 12h.01",
  setup: "M2 4.5h6m3 0h3M2 11.5h3m3 0h6M9.5 3v3M6.5 10v3",
  plus: "M8 3.5v9M3.5 8h9",
  minus: "M3.5 8h9",
  whole: "M2.5 6v-3.5h3.5M10 2.5h3.5v3.5M13.5 10v3.5h-3.5M6 13.5h-3.5v-3.5",
  undo: "M6 3l-3 3l3 3M3 6h6.5a3.5 3.5 0 0 1 0 7h-2.5",
  redo: "M10 3l3 3l-3 3M13 6h-6.5a3.5 3.5 0 0 0 0 7h2.5",
};

export type MapIconName = keyof typeof MAP_ICONS;

interface ButtonProps {
  onClick(event: MouseEvent): void;
  sign?: MapIconName;
  /** Its name, when it shows only its sign. */
  label?: string;
  look?: "main" | "quiet";
  /** For a button that stays down. */
  pressed?: boolean;
  disabled?: boolean;
  children?: ComponentChildren;
}

const LOOKS = { main: "wm-main mod-cta", quiet: "wm-quiet" };

export function MapButton({ onClick, sign, label, look, pressed, disabled, children }: ButtonProps): VNode {
  const names = `wm-button ${look ? LOOKS[look] : ""} ${children ? "" : "wm-icon-only"}`;
  return (
    <button type="button" class={names} aria-label={label} aria-pressed={pressed} {...{ disabled, onClick }}>
      {sign && (
        <svg class="wm-icon" viewBox="0 0 16 16" aria-hidden="true">
          <path d={MAP_ICONS[sign]} />
        </svg>
      )}
      {children}
    </button>
  );
}

export function Field({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    <label class="wm-map-field">
      <span>{label}</span>
      {children}
    </label>
  );
}

interface InputProps<T> {
  label: string;
  value: T;
  onChange(value: T): void;
}

export function Choice(props: InputProps<string> & { choices: [value: string, label: string][] }): VNode {
  return (
    <Field label={props.label}>
      <select
        class="wm-input dropdown"
        value={props.value}
        onChange={(event) => props.onChange(event.currentTarget.value)}
      >
        {props.choices.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </Field>
  );
}

/** Reports each keystroke. */
export function TextBox({ label, value, onChange, hint }: InputProps<string> & { hint?: string }): VNode {
  return (
    <Field label={label}>
      <input
        type="text"
        class="wm-input"
        placeholder={hint}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </Field>
  );
}

export function Tick({ label, value, onChange }: InputProps<boolean>): VNode {
  return (
    <label class="wm-map-field">
      <input type="checkbox" checked={value} onChange={() => onChange(!value)} />
      <span>{label}</span>
    </label>
  );
}

/** A small hex in a terrain's colour, with its icon. */
export function Sample({ art: { color, icon, glyph } }: { art: Art }): VNode {
  const inks = inksOn(color);
  return (
    <svg class="wm-map-sample" viewBox={`-6 -4 ${ICON_SIZE + 12} ${ICON_SIZE + 8}`} aria-hidden="true">
      <path d="M3-3.5h18l9 15.5l-9 15.5h-18l-9-15.5z" fill={color} stroke="#0003" />
      {icon && <path d={icon.body} fill={inks.wash} />}
      {icon && <path d={icon.body + icon.lines} fill="none" stroke={inks.line} stroke-width="1.5" />}
      {glyph && (
        <text x="12" y="18" font-size="17" text-anchor="middle" fill={inks.line}>
          {glyph}
        </text>
      )}
    </svg>
  );
}
