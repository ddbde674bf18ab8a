import { readdirSync, rmSync, unlinkSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { FileError } from "../../api";
import { codeOf, unlessMissing } from "./errors";

const LOCK = ".wildmarch.lock";
/** The holder leaves a file named for its machine and process, so that nobody waits for one that was killed. */
const HOLDER = /^\.wildmarch\.holder-(\d+)-(.*)$/;
const machine = (): string => encodeURIComponent(hostname());

/**
 * How long a lock may go unrenewed before it is broken: when its holder may be alive, and when it has no holder's file.
 */
const STALE_MS = { held: 20_000, unsigned: 2_000 };
const PATIENCE_MS = 60_000;
const RETRY_MS = 25;

const holdersOf = (root: string): RegExpExecArray[] =>
  readdirSync(root).flatMap((name) => {
    const holder = HOLDER.exec(name);
    return holder ? [holder] : [];
  });

function hasDied([, pid, host]: RegExpExecArray): boolean {
  try {
    return host === machine() && !process.kill(Number(pid), 0);
  } catch (error) {
    return codeOf(error) === "ESRCH";
  }
}

async function acquire(root: string, onCompromised: (error: Error) => void): Promise<() => Promise<void>> {
  const { lock } = await import("proper-lockfile");
  const lockfilePath = join(root, LOCK);
  for (const giveUp = Date.now() + PATIENCE_MS; Date.now() < giveUp; await sleep(RETRY_MS)) {
    const holders = holdersOf(root);
    for (const [name] of holders.filter(hasDied)) {
      // Only one waiter can delete the file, so only one breaks the lock.
      unlessMissing(() => {
        unlinkSync(join(root, name));
        rmSync(lockfilePath, { recursive: true });
      });
    }
    const stale = holders.length ? STALE_MS.held : STALE_MS.unsigned;
    const release = await lock(root, { lockfilePath, stale, onCompromised }).catch((error) => {
      if (codeOf(error) !== "ELOCKED") throw error;
    });
    if (release) return release;
  }
  throw new FileError("Another wildmarch command is still writing to this vault. Try again when it has finished.");
}

/** Does the work while no other process can. It calls `expectHeld` before each write. */
export async function whileLocked<T>(root: string, work: (expectHeld: () => void) => Promise<T>): Promise<T> {
  let lost = false;
  const release = await acquire(root, () => (lost = true));
  const holder = join(root, `.wildmarch.holder-${process.pid}-${machine()}`);
  try {
    for (const [name] of holdersOf(root)) rmSync(join(root, name), { force: true });
    writeFileSync(holder, "");
    return await work(() => {
      if (lost) throw new Error("another wildmarch command has taken over the vault");
    });
  } finally {
    rmSync(holder, { force: true });
    if (!lost) await release();
  }
}
