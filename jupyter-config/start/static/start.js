// A JupyterLab and Notebook extension for a lesson that is not running: the "Start the lesson"
// button, and alt text for its pictures.

(() => {
  /** @type {any} */
  let sharedModules;

  async function load(/** @type {string} */ name) {
    const [shared] = Object.values(sharedModules[name]);
    return (await shared.get())();
  }

  /** Run All would leave the reader at the end, and wipes every picture if the kernel has gone. */
  async function start(/** @type {any} */ app) {
    const { content: notebook, sessionContext } = app.shell.currentWidget;
    const { NotebookActions } = await load("@jupyterlab/notebook");
    await sessionContext.ready;
    await app.serviceManager.kernels.refreshRunning(); // fails, with nothing lost, if the server is off
    const running = [...app.serviceManager.kernels.running()].map((kernel) => kernel.id);
    const kernel = sessionContext.session?.kernel;
    if (!running.includes(kernel?.id)) {
      sessionContext.session?.dispose();
      const { kernelPreference, specsManager } = sessionContext;
      await sessionContext.changeKernel({
        name: kernelPreference.name || specsManager.specs.default,
      });
    } else if (kernel.connectionStatus !== "connected") {
      await kernel.reconnect();
    }
    const letGo = holdStill(notebook);
    await NotebookActions.runCells(notebook, notebook.widgets, sessionContext).finally(letGo);
  }

  /** Keeps the reader's cell in its place while outputs come and go above it, unless they scroll. */
  function holdStill(/** @type {any} */ notebook) {
    const { node } = notebook.activeCell;
    const top = node.getBoundingClientRect().top;
    const held = new AbortController();
    for (const input of ["wheel", "pointerdown", "keydown"]) {
      addEventListener(input, () => held.abort(), { capture: true, signal: held.signal });
    }
    const hold = () => {
      if (held.signal.aborted) return;
      if (node.offsetParent) notebook.outerNode.scrollTop += node.getBoundingClientRect().top - top;
      else notebook.scrollToItem(notebook.activeCellIndex);
      requestAnimationFrame(hold);
    };
    hold();
    return () => setTimeout(() => held.abort(), 2000); // the last views are still being drawn
  }

  async function makePlugin() {
    const { IRenderMimeRegistry, RenderedImage } = await load("@jupyterlab/rendermime");
    /** @type {any} */
    const DescribedImage = class extends RenderedImage {
      async render(/** @type {any} */ model) {
        await super.render(model);
        const alt = model.metadata["image/png"]?.alt;
        if (!alt) return;
        const picture = Object.assign(this.node.querySelector("img"), { alt });
        picture.style.minWidth = `${Math.min(560, picture.width)}px`; // on a phone it scrolls
      }
    };
    const activate = (/** @type {any} */ app, /** @type {any} */ renderers) => {
      const label = "Start the lesson (run all cells)";
      app.commands.addCommand("bayescog:start", { label, execute: () => start(app) });
      const createRenderer = (/** @type {any} */ options) => new DescribedImage(options);
      const pictures = { safe: true, mimeTypes: ["image/png"], createRenderer };
      renderers.addFactory(pictures, renderers.getRank("image/png"));
    };
    return { id: "bayescog:start", autoStart: true, requires: [IRenderMimeRegistry], activate };
  }

  // JupyterLab loads an extension as a federated module. This is all of that protocol that we need.
  const page = /** @type {any} */ (window);
  page._JUPYTERLAB ??= {};
  page._JUPYTERLAB["bayescog-start"] = {
    init: (/** @type {any} */ modules) => (sharedModules = modules),
    get: () => makePlugin().then((plugin) => () => ({ __esModule: true, default: plugin })),
  };
})();
