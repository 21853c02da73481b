// Runs beside JupyterLite. Each tab saves its notebooks by itself, so two would overwrite each other's work.

const site = new URL("..", location.href);

/** The newest tab takes the lock, and the one that had it saves and steps aside. */
async function stepAside() {
  await Object(window).jupyterapp?.commands.execute("docmanager:save-all").catch(console.warn);
  location.replace(`${site}#moved`);
}

navigator.locks?.request(site.href, { steal: true }, () => new Promise(() => {})).catch(stepAside);
