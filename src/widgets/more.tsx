import { h, VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./controls";

/** The start of a list that may be very long, and a button for more of it while there is more. */
export function useFirst<T>(items: readonly T[], step: number): [T[], VNode | false] {
  const [count, setCount] = useState(step);
  const left = items.length - count;
  return [
    items.slice(0, count),
    left > 0 && (
      <Button look="quiet" onClick={() => setCount(count * 4)}>
        {left} more
      </Button>
    ),
  ];
}
