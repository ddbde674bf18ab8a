import { setIcon } from "../ui/icons";
import { frontmatterOf } from "./sections";

/** Draws frontmatter as 1.x does. Tests edit it through the driver's `setProperty`. */
export function renderProperties(yaml: string, el: HTMLElement): void {
  const panel = el.createDiv("metadata-container");
  panel.createDiv({ cls: "metadata-properties-heading", text: "Properties" });
  for (const [key, value] of Object.entries(frontmatterOf(yaml) ?? {})) {
    const row = panel.createDiv("metadata-property");
    setIcon(row.createSpan(), Array.isArray(value) ? "list" : typeof value === "number" ? "hash" : "align-left", 16);
    row.createDiv({ cls: "metadata-property-key", text: key });
    const shown = [value ?? []].flat().map((item) => (typeof item === "object" ? JSON.stringify(item) : item));
    row.createDiv({ cls: "metadata-property-value", text: shown.join(", ") });
  }
}
