// Loaded before the command line under test, to put it at a terminal or kill it in mid-commit.
const fs = require("fs");

if (process.env.AT_TERMINAL) process.stdin.isTTY = true;

const { renameSync } = fs;
let renames = 0;
fs.renameSync = (from, to) => {
  if (++renames === Number(process.env.KILLED_AT)) process.kill(process.pid, "SIGKILL");
  renameSync(from, to);
};
