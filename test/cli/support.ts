import { spawn } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { buildCli } from "../support/build";

export const WORKED_DAY = ["run", "day", "--answer", "way=southeast", "--dice", "4,2,1,1,2,3,5"];

export function folderOf(files: Record<string, string | Buffer> = {}) {
  const root = mkdtempSync(join(tmpdir(), "vault-"));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  return root;
}

export function exampleFolder() {
  const root = folderOf();
  cpSync("test/fixtures/example", root, { recursive: true });
  return root;
}

export const hiddenIn = (root: string): string[] =>
  readdirSync(root, { withFileTypes: true }).flatMap((entry) =>
    entry.name.startsWith(".") ? [entry.name] : entry.isDirectory() ? hiddenIn(join(root, entry.name)) : []
  );

interface Circumstances {
  /** Lines typed at a terminal. Without them there is no terminal. */
  typed?: string[];
  /** The process is killed as it is about to put this file in place, counting from 1. */
  killedAt?: number;
}

/** Runs the built command line in a folder. */
export async function wildmarch(cwd: string, args: string[], { typed, killedAt }: Circumstances = {}) {
  const env = { ...process.env, AT_TERMINAL: typed ? "yes" : "", KILLED_AT: String(killedAt ?? "") };
  const child = spawn(process.execPath, ["-r", resolve("test/cli/circumstances.js"), await buildCli(), ...args], {
    cwd,
    env,
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) child[name].setEncoding("utf8").on("data", (text) => (output[name] += text));
  child.stdin.end((typed ?? []).map((line) => `${line}\n`).join(""));
  const code = await new Promise((done) => child.on("close", (code, signal) => done(code ?? signal)));
  return { code, ...output };
}

export const jsonFrom = async (cwd: string, ...args: string[]) =>
  JSON.parse((await wildmarch(cwd, [...args, "--json"])).stdout);
