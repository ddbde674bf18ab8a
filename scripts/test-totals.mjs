function outcomes(task) {
  if (!task.tasks) return [task.result?.state];
  const inner = task.tasks.flatMap(outcomes);
  // A file that cannot load, or a failed hook, fails without any test failing.
  return task.result?.state === "fail" && !inner.includes("fail") ? [...inner, "fail"] : inner;
}

export const totalsLine = (passed, failed) => `${passed} passed, ${failed} failed`;

/** A vitest reporter that ends the output with one line of totals. */
export const testTotals = {
  onFinished(files = [], errors = []) {
    const states = files.flatMap(outcomes);
    const count = (state) => states.filter((each) => each === state).length;
    process.once("exit", () => console.log(totalsLine(count("pass"), count("fail") + errors.length)));
  },
};
