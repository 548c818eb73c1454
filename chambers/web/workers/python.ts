/** Hosts Pyodide, so that no Python, however long it runs, can freeze the page. */
import type * as Pyodide from "pyodide";
import type { Answer, Downloads, Call } from "../lib/python/messages.ts";

const STALLED_AFTER_MS = 30_000;
const IDLE_AFTER_MS = 150;
const CODE_FOLDER = "/course";
const DISPATCH = `
import dataclasses, gc, importlib, json, sys
sys.path += ["${CODE_FOLDER}", "${CODE_FOLDER}/snippets"]
sys.dont_write_bytecode = True
gc.set_threshold(50_000)  # By default it pauses often, to rescan trees that hold no cycles.

def dispatch(name, arguments, on_start):
    module, _, function = f"chambers.{name}".rpartition(".")
    try:
        # On a slow phone the first import takes seconds, which must not count as running.
        if module not in sys.modules:
            importlib.import_module(module)
            gc.freeze()  # Or every collection would scan all that was imported.
        found = getattr(sys.modules[module], function)
        on_start()
        result = found(**json.loads(arguments))
        answer = {"kind": "result", "json": json.dumps(result, default=dataclasses.asdict, allow_nan=False)}
    except Exception as error:
        answer = {"kind": "raised", "message": f"{error} ({type(error).__name__})."}
    return json.dumps(answer)

dispatch
`;

class DownloadError extends Error {}

interface Python {
  pyodide: Pyodide.PyodideAPI;
  dispatch: (name: string, json: string, onStart: () => void) => string;
}

const networkFetch = self.fetch.bind(self);
const reply = (answer: Answer) => self.postMessage(answer);
let python: Python | undefined;
let hasNumpy = false;
let tidying: ReturnType<typeof setTimeout> | undefined;

/** One file. A connection that goes quiet counts as failed, or the bar would wait for ever. */
async function fetchBlob(url: string, onBytes?: (count: number) => void): Promise<Blob> {
  const stall = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const heard = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(), STALLED_AFTER_MS);
  };
  try {
    heard();
    const response = await networkFetch(url, { signal: stall.signal });
    if (!response.ok || !response.body) throw new Error(response.statusText);
    const counted = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream) {
        heard();
        onBytes?.(chunk.length);
        stream.enqueue(chunk);
      },
    });
    return await new Response(response.body.pipeThrough(counted)).blob();
  } catch (cause) {
    throw new DownloadError(url, { cause });
  } finally {
    clearTimeout(timer);
  }
}

/** Files by name. Their sizes come from the build, as Content-Length counts compressed bytes. */
async function download(what: string, urls: Record<string, string>, from: Downloads): Promise<Map<string, Blob>> {
  const report = (loaded: number, total: number) =>
    reply({ kind: "progress", progress: { stage: "downloading", what, loaded, total } });
  report(0, 1);
  const sizes = await new Response(await fetchBlob(from.sizes)).json().catch((cause: unknown) => {
    throw new DownloadError(from.sizes, { cause });
  }) as Record<string, number>;
  const total = Object.keys(urls).reduce((sum, name) => sum + (sizes[name] ?? 0), 0);
  let loaded = 0;
  const files = Object.entries(urls).map(async ([name, url]) => {
    const blob = await fetchBlob(url, (count) => report((loaded += count), total));
    // A login page or a cut-off file would otherwise leave Pyodide waiting, without an error.
    if (blob.size !== sizes[name]) throw new DownloadError(url);
    return [name, blob] as const;
  });
  const all = new Map(await Promise.all(files));
  reply({ kind: "progress", progress: { stage: "starting" } });
  return all;
}

async function importBlob<Module>(source: Blob | undefined): Promise<Module> {
  return (await import(URL.createObjectURL(new Blob([source ?? ""], { type: "text/javascript" })))) as Module;
}

async function start(files: Map<string, Blob>, from: Downloads): Promise<Python> {
  // Pyodide fetches its own files, and cannot report progress: hand it those that we already have.
  self.fetch = (url) => {
    const file = files.get((url instanceof Request ? url.url : url.toString()).replace(from.pyodide, ""));
    return Promise.resolve(new Response(file, { headers: { "Content-Type": "application/wasm" } }));
  };
  type Options = NonNullable<Parameters<typeof Pyodide.loadPyodide>[0]>;
  const { loadPyodide } = await importBlob<typeof Pyodide>(files.get("pyodide.mjs"));
  const runtime = await importBlob<{ default: Options["createPyodideModule"] }>(files.get("pyodide.asm.mjs"));
  const pyodide = await loadPyodide({ indexURL: from.pyodide, createPyodideModule: runtime.default });
  self.fetch = networkFetch;
  await unpack(pyodide, files.get("python.zip"));
  return { pyodide, dispatch: pyodide.runPython(DISPATCH) as Python["dispatch"] };
}

async function unpack(pyodide: Pyodide.PyodideAPI, archive: Blob | undefined): Promise<void> {
  if (archive) pyodide.unpackArchive(await archive.arrayBuffer(), "zip", { extractDir: CODE_FOLDER });
}

async function prepare({ downloads: from, numpy }: Call): Promise<Python> {
  const urls: Record<string, string> = {};
  const addsNumpy = numpy && !hasNumpy;
  if (python && !addsNumpy) return python;
  if (!python) {
    const names = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"];
    for (const name of names) urls[name] = from.pyodide + name;
    urls["python.zip"] = from.code;
  }
  if (addsNumpy) urls["numpy.whl"] = from.numpy;

  const what = [!python && "Python", addsNumpy && "NumPy"].filter(Boolean).join(" and ");
  const files = await download(what, urls, from);
  python ??= await start(files, from);
  if (addsNumpy) {
    await unpack(python.pyodide, files.get("numpy.whl"));
    python.pyodide.runPython("importlib.invalidate_caches(); import numpy");
    hasNumpy = true;
  }
  return python;
}

async function serve(request: Call): Promise<void> {
  clearTimeout(tidying);
  try {
    const { pyodide, dispatch } = await prepare(request);
    const onStart = () => reply({ kind: "progress", progress: { stage: "running" } });
    reply(JSON.parse(dispatch(request.name, request.json, onStart)) as Answer);
    // Garbage is collected between answers, so that Python has no cause to pause during one.
    tidying = setTimeout(() => void pyodide.runPython("gc.collect()"), IDLE_AFTER_MS);
  } catch (error) {
    reply(error instanceof DownloadError ? { kind: "download" } : { kind: "crash", message: String(error).slice(0, 200) });
  }
}

self.addEventListener("message", ({ data }: MessageEvent<Call>) => void serve(data));
