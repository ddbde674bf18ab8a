/**
 * A part of a type from obsidian.d.ts. The host may leave members out, at any depth,
 * but those it has must take and give what the app's do.
 */
export type Offers<T> = T extends string | number | boolean | null | undefined | void | EventTarget | Event
  ? T
  : T extends Promise<infer Value>
  ? Promise<Offers<Value>>
  : T extends (infer Item)[]
  ? Offers<Item>[]
  : T extends (...args: infer Args) => infer Result
  ? { method(...args: { [K in keyof Args]: Argument<Args[K]> }): Offers<Result> }["method"]
  : { [K in keyof T]?: Offers<T[K]> };

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- callbacks and classes are not compared
type Argument<T> = T extends CallableFunction | NewableFunction ? any : Offers<T>;
