import { ComponentChildren, h, VNode } from "preact";
import { Button } from "../controls";

export function SkipButton({ onSkip }: { onSkip(): void }): VNode {
  return (
    <Button onClick={onSkip}>
      Skip all pauses <kbd>S</kbd>
    </Button>
  );
}

/** Makes S skip the pauses from anywhere within it, if they can be skipped. */
export function SkipKey({ onSkip, children }: { onSkip?(): void; children: ComponentChildren }): VNode {
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!onSkip || event.key.toLowerCase() !== "s" || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    onSkip();
  };
  return <div onKeyDown={onKeyDown}>{children}</div>;
}
