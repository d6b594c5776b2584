// Times the plot in one notebook cell, whatever draws it: SVG, an image or a canvas.
(/** @type {HTMLElement} */ cell) => {
  const page = /** @type {any} */ (window);
  let onPaint = (/** @type {number} */ _now) => {};
  let waiting = false;
  const changed = () => {
    if (waiting) return;
    waiting = true;
    // A message posted from an animation frame arrives just after that frame is painted.
    requestAnimationFrame(() => {
      waiting = false;
      const channel = new MessageChannel();
      channel.port1.onmessage = () => onPaint(performance.now());
      channel.port2.postMessage(null);
    });
  };
  const inPlot = (/** @type {any} */ { target }) =>
    target.closest?.(".widget-html-content, .bqplot, .bayescog-plot");
  const observer = new MutationObserver((records) => records.some(inPlot) && changed());
  page.stopwatch?.stop();
  // An explorer sets its plot's label with every frame.
  observer.observe(cell, { subtree: true, childList: true, attributeFilter: ["d", "aria-label"] });
  cell.addEventListener("load", changed, true);
  const canvas = /** @type {any} */ (CanvasRenderingContext2D.prototype);
  const { drawImage } = canvas;
  canvas.drawImage = function (/** @type {any[]} */ ...given) {
    changed();
    return drawImage.apply(this, given);
  };

  page.stopwatch = {
    // `delay` resolves after the next real key press, or to null if nothing is redrawn.
    arm() {
      this.delay = new Promise((done) => {
        const pressed = (/** @type {Event} */ event) => {
          onPaint = (now) => done(now - event.timeStamp);
          setTimeout(() => done(null), 2000);
        };
        addEventListener("keydown", pressed, { once: true, capture: true });
      });
    },
    // Counts the frames that are painted from now until `rate` is read.
    count() {
      const start = performance.now();
      this.frames = 0;
      onPaint = () => this.frames++;
      this.rate = () => (1000 * this.frames) / (performance.now() - start);
    },
    stop() {
      observer.disconnect();
      cell.removeEventListener("load", changed, true);
      canvas.drawImage = drawImage;
    },
  };
};
