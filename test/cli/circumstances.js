// Loaded before the command line under test, to put it at a terminal, lock any folder called Locked, or kill it in mid-commit.
const fs = require("fs");

if (process.env.AT_TERMINAL) process.stdin.isTTY = true;

// File modes would not do, since tests may run as root.
const { readdirSync } = fs;
fs.readdirSync = (folder, options) => {
  if (!String(folder).endsWith("/Locked")) return readdirSync(folder, options);
  throw Object.assign(new Error("EACCES: permission denied"), { code: "EACCES" });
};

const { renameSync } = fs;
let renames = 0;
fs.renameSync = (from, to) => {
  if (++renames === Number(process.env.KILLED_AT)) process.kill(process.pid, "SIGKILL");
  renameSync(from, to);
};
