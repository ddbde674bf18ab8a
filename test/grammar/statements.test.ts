import { describe, expect, test } from "vitest";
import { inRule, plain, sound } from "./sketch";

const body = (text) => sound(...inRule(...text.split("\n")))[0].body;
const stop = [{ is: "stop" }];
const reads = (cases) => test.each(cases)("%j", (text, tree) => expect(plain(body(text))).toEqual([tree]));

describe("each form", () =>
  reads([
    ["LET day: list of dice = [d6]", { is: "let", name: "day", type: "list of dice", value: "[1D6]" }],
    ["let roll = new", { is: "let", name: "roll", value: "new" }],
    [
      'let f = new faction "Red {n}"\n  Hit Points: 2',
      { is: "new", name: "f", kind: "faction", title: '"Red <n>"', stats: [{ stat: "Hit Points", value: "2" }] },
    ],
    ["new party title", { is: "new", kind: "party", title: "title", stats: [] }],
    ["set who[skill] −= 1", { is: "set", target: "who[skill]", operator: "-=", value: "1" }],
    [
      "if a\n  stop\nelse if b\n  stop\nelse\n  stop",
      {
        is: "if",
        branches: [
          { test: "a", body: stop },
          { test: "b", body: stop },
        ],
        otherwise: stop,
      },
    ],
    ["each each in all where each.a\n  stop", { is: "each", name: "each", list: "all", test: "each.a", body: stop }],
    ["each x in (a where it)\n  stop", { is: "each", name: "x", list: "(a where it)", body: stop }],
    ["repeat d4\n  stop", { is: "repeat", times: "1D4", body: stop }],
    ["while(a)\n  stop", { is: "while", test: "a", body: stop }],
    [
      'ask n: number -1..left - 1 "How many?" = 2',
      {
        is: "ask",
        name: "n",
        type: "number",
        min: "(- 1)",
        max: "(left - 1)",
        question: "How many?",
        initial: "2",
        shows: [],
      },
    ],
    ['ask n: number 0.. "N?"', { is: "ask", name: "n", type: "number", min: "0", question: "N?", shows: [] }],
    ['ask n: number ..5 "N?"', { is: "ask", name: "n", type: "number", max: "5", question: "N?", shows: [] }],
    [
      'ask where: hex "To?" from from = to\n  show where "There"',
      {
        is: "ask",
        name: "where",
        type: "hex",
        question: "To?",
        from: "from",
        initial: "to",
        shows: [{ is: "show", view: "value", subject: "where", label: "There", folded: false }],
      },
    ],
    [
      "say See https://a.b and [[c // d]] {x} // why",
      { is: "say", tone: "say", prose: "See https://a.b and [[c // d]] <x>" },
    ],
    ["phase Dawn", { is: "say", tone: "phase", prose: "Dawn" }],
    ["detail = 3 miles", { is: "say", tone: "detail", prose: "= 3 miles" }],
    ["remind Rest", { is: "say", tone: "remind", prose: "Rest" }],
    ["pause", { is: "pause", prose: "" }],
    ["refuse No {x}.", { is: "refuse", prose: "No <x>." }],
    ["secret\n  stop", { is: "secret", body: stop }],
    ["secret let x = 1", { is: "secret", body: [{ is: "let", name: "x", value: "1" }] }],
    [
      "secret if a\n  stop\nelse\n  stop",
      { is: "secret", body: [{ is: "if", branches: [{ test: "a", body: stop }], otherwise: stop }] },
    ],
    ['roll weather + 2 "Sky"', { is: "roll", roll: '(ROLL (weather + 2) "Sky")' }],
    ["roll d20 >= 10", { is: "roll", roll: "((ROLL 1D20) >= 10)" }],
    ["do eat", { is: "do", call: "eat" }],
    ["do act.run(who)", { is: "do", call: "act.run(who)" }],
    ["return", { is: "return" }],
    ["return -1", { is: "return", value: "(- 1)" }],
    ["pass days Days", { is: "pass", duration: { amount: "days", unit: "day" } }],
    ["move party to to seeming hex 0101", { is: "move", party: "party", to: "to", seeming: "#0101" }],
    [
      'effect "Sick" on who for 1 week\n  survival: -2',
      {
        is: "effect",
        name: '"Sick"',
        on: "who",
        duration: { amount: "1", unit: "week" },
        stats: [{ stat: "survival", value: "(- 2)" }],
      },
    ],
    ['end "Sick" on who', { is: "end", name: '"Sick"', on: "who" }],
    ["retire who", { is: "retire", thing: "who" }],
    ["refill rumours", { is: "refill", table: "rumours" }],
    ["as scouts\n  stop", { is: "as", party: "scouts", body: stop }],
  ]));

describe("a line that continues", () => {
  reads([
    ["let x = max(1, // one\n  2)", { is: "let", name: "x", value: "max(1, 2)" }],
    ["let x = [\n  1,\n  2,\n]", { is: "let", name: "x", value: "[1, 2]" }],
    ["let x =\n  if a then\n    1\n  else\n    2", { is: "let", name: "x", value: "(a ? 1 : 2)" }],
    ["let x = if a then 1\n  else if b then 2\n  else 3", { is: "let", name: "x", value: "(a ? 1 : (b ? 2 : 3))" }],
    ["if a and\n    b\n  stop", { is: "if", branches: [{ test: "(a and b)", body: stop }] }],
    ["if a\n    or b\n  stop", { is: "if", branches: [{ test: "(a or b)", body: stop }] }],
    ["if mod\n  stop", { is: "if", branches: [{ test: "mod", body: stop }] }],
  ]);

  test("keeps each part's own place", () => {
    const [{ value, source }] = body("let x = a +\n    bc");
    expect(source).toBe("let x = a +");
    expect(value.span).toEqual({ line: 2, column: 11, end: 14 });
    expect(value.right.span).toEqual({ line: 3, column: 7, end: 9 });
  });
});
