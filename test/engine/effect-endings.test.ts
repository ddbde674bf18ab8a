import { expect, test } from "vitest";
import { gameOf } from "../support/campaign";
import { story } from "../support/rulebook";

test("an effect that ends for several at once takes one line, apart from those who had it in secret", () => {
  const game = gameOf(
    [
      "party Us\n  members: Ann, Bo, Cy\ncharacter Ann\ncharacter Bo\ncharacter Cy",
      'rule chill\n  each who in [ann, ann, bo]\n    effect "Chilled" on who for 1 hour',
      '  secret effect "Chilled" on cy for 1 hour\n  effect "Damp" on bo for 1 hour\n  pass 2 hours',
    ].join("\n")
  );
  const outcome = game.run("chill");
  expect(story(outcome)).toEqual(["Chilled ends for Ann and Bo.", "Damp ends for Bo.", "Chilled ends for Cy."]);
  expect(outcome.lines.map(({ secret }) => Boolean(secret))).toEqual([false, false, true]);
});
