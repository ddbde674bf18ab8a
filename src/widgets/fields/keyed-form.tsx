import { ComponentChildren, h, VNode } from "preact";

interface KeyedFormProps {
  class: string;
  onSubmit(): void;
  onEscape?(): void;
  onFocusOut?(event: FocusEvent): void;
  children: ComponentChildren;
}

/** A form that Enter sends from any of its fields, or from the form itself, which can hold the focus. */
export function KeyedForm({ onSubmit, onEscape, onFocusOut, children, ...rest }: KeyedFormProps): VNode {
  const take = (event: Event, work: () => void): void => {
    event.preventDefault();
    event.stopPropagation();
    work();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.isComposing) return;
    if (event.key === "Escape" && onEscape) take(event, onEscape);
    else if (event.key === "Enter" && !(event.target as Element).closest("a, button"))
      take(event, () => event.repeat || onSubmit());
  };
  return (
    <form
      {...rest}
      tabIndex={-1}
      onKeyDown={onKeyDown}
      onSubmit={(event) => take(event, onSubmit)}
      onfocusout={onFocusOut}
    >
      {children}
    </form>
  );
}

/** Puts the focus on the first field within an element. */
export function focusField(within: Element | null): void {
  const field = within?.querySelector<HTMLInputElement>("input:checked") ?? within?.querySelector("input, select");
  field?.focus();
}
