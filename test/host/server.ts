import { build } from "esbuild";
import { readFileSync } from "node:fs";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { text as readBody } from "node:stream/consumers";
import { ROOT } from "../../esbuild.config.mjs";
import type { Folder } from "./folder";
import type { DiskReply, PageConfig } from "./protocol";

const TYPES = new Map([
  ["", "text/html; charset=utf-8"],
  [".js", "text/javascript; charset=utf-8"],
  [".css", "text/css; charset=utf-8"],
  [".svg", "image/svg+xml"],
]);

let appFiles: Promise<Map<string, Uint8Array>> | undefined;

async function bundleApp() {
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: ["test/host/app/main.ts"],
    outfile: "app.js",
    bundle: true,
    write: false,
    minifyWhitespace: true,
  });
  return new Map(outputFiles.map(({ path, contents }) => [`/app${extname(path)}`, contents]));
}

function pageFor(config: PageConfig) {
  return `<!doctype html><html lang="en"><title>Stand-in host</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,"><link rel="stylesheet" href="/app.css">
<body><script>window.hostConfig = ${JSON.stringify(config)}</script><script src="/app.js"></script>`;
}

async function useDisk(folder: Folder, request: IncomingMessage): Promise<DiskReply> {
  try {
    return { entries: folder.perform(JSON.parse(await readBody(request))) };
  } catch (error) {
    return { error: (error as Error).message };
  }
}

/** Serves the app, the plugin built in `pluginFolder` and the vault, on loopback only. */
export async function serve(folder: Folder, pluginFolder: string, config: PageConfig, port = 0) {
  const app = await (appFiles ??= bundleApp());
  const plugin = (name: string) => readFileSync(join(pluginFolder, name), "utf8");

  async function answer(path: string, request: IncomingMessage): Promise<string | Uint8Array | undefined> {
    if (path === "/") return pageFor(config);
    if (path === "/disk") return JSON.stringify(await useDisk(folder, request));
    if (path === "/plugin/main.js") return `window.pluginMain=function(require,module,exports){${plugin("main.js")}\n}`;
    if (path === "/plugin/styles.css") return plugin("styles.css");
    if (path === "/plugin/manifest.json") return plugin("manifest.json");
    if (path.startsWith("/vault/")) return readFileSync(folder.locate(decodeURIComponent(path.slice(7))));
    return app.get(path);
  }

  const server = createServer(async (request, response) => {
    // The vault may be someone's real notes, so other sites open in the browser are kept out.
    const { host, origin = url } = request.headers;
    if (`http://${host}` !== url || origin !== url) return void response.writeHead(403).end();
    const [path] = (request.url ?? "/").split("?");
    const body = await answer(path, request).catch(() => undefined);
    const type = TYPES.get(extname(path)) ?? "application/octet-stream";
    response.writeHead(body === undefined ? 404 : 200, { "content-type": type }).end(body);
  });
  await new Promise<void>((listening, failed) => server.on("error", failed).listen(port, "127.0.0.1", listening));
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, close: () => void server.close() };
}
