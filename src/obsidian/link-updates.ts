import type { FileManager, Plugin } from "obsidian";

/** How long the app must have asked and written nothing before it is taken to have finished. */
const QUIET_MS = 500;

/** Not in the API's types. The promise settles once the last rename's links have been updated. */
type QueueingFileManager = FileManager & { updateQueue?: { promise: Promise<unknown> } };

async function emptied(queue: { promise: Promise<unknown> }): Promise<void> {
  for (let awaited; awaited !== queue.promise; ) await (awaited = queue.promise).catch(() => undefined);
}

/**
 * The app records where links are before a rename, may wait at a dialog, and then rewrites them at those offsets. A
 * write in between would make it overwrite other words. Returns a function that waits until the app has finished.
 */
export function appLinkUpdates(plugin: Plugin): () => Promise<void> {
  const { vault, fileManager } = plugin.app;
  let changes = 0;
  plugin.registerEvent(vault.on("modify", () => changes++));
  plugin.registerEvent(vault.on("rename", () => changes++));

  // Our own dialogs do not count, since they may be waiting for a write.
  const hasDialog = (): boolean =>
    [document, activeDocument].some((each) => each.querySelector(".modal:not(.wm-modal)"));

  const quiet = async (): Promise<void> => {
    for (let busy = true; busy; ) {
      const before = { changes, dialog: hasDialog() };
      await new Promise((resolve) => window.setTimeout(resolve, QUIET_MS));
      busy = before.dialog || hasDialog() || before.changes !== changes;
    }
  };

  let waiting: Promise<void> | undefined;
  return () => {
    const { updateQueue } = fileManager as QueueingFileManager;
    return (waiting ??= (updateQueue ? emptied(updateQueue) : quiet()).finally(() => (waiting = undefined)));
  };
}
