// Runs a page's Python, so that the page itself never waits. browser/page.py is the other half.

const HOME = "/home/workbench";

/** Tell the page how many bytes have come. Pyodide has no hook for that, but it uses `fetch`. */
function reportDownloads() {
  const plainFetch = fetch;
  let loaded = 0;
  self.fetch = async (...request) => {
    const response = await plainFetch(...request);
    const write = (piece) => {
      loaded += piece.length;
      postMessage({ loaded });
    };
    response.clone().body?.pipeTo(new WritableStream({ write })).catch(console.warn);
    return response;
  };
}

async function start({ name, packages, query }) {
  reportDownloads();
  const { loadPyodide } = await import(new URL("python/pyodide.mjs", import.meta.url).href);
  const python = await loadPyodide({ packages, env: { WORKBENCH_HOME: HOME } });
  const missing = packages.filter((each) => !python.loadedPackages[each]);
  if (missing.length) throw new Error(`Could not fetch ${missing.join(", ")}.`);
  postMessage({ loaded: Infinity });

  python.FS.mkdirTree(HOME);
  python.FS.mount(python.FS.filesystems.IDBFS, {}, HOME);
  const sync = (isLoading) =>
    new Promise((resolve) => python.FS.syncfs(isLoading, (error) => resolve(error && postMessage({ unsaved: true }))));

  /** Each tab has its own copy of the user's files, so it takes turns to load, change and store them. */
  function withFiles(work) {
    const inTurn = async () => {
      await sync(true);
      work();
      await sync(false);
    };
    return navigator.locks ? navigator.locks.request(HOME, inTurn) : inTurn(); // plain http has no locks
  }

  const { show } = python.pyimport("workbench.site.browser.page");
  const inbox = [];
  let receive;
  // Not awaited, since the page shows the widget, and so may send a move, before the files are stored.
  let turn = withFiles(() => (receive = show(name, query, (update) => postMessage({ update })))).catch(fail);
  self.onmessage = ({ data }) => {
    inbox.push(data);
    const takeAll = () => inbox.splice(0).map(({ text, buffers }) => receive(text, buffers));
    turn = turn.then(() => (inbox.length ? withFiles(takeAll) : undefined)).catch(fail);
  };
}

const fail = (error) => postMessage({ failure: String(error.message ?? error) });

self.onmessage = ({ data }) => start(data).catch(fail);
