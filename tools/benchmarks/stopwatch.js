// Times the plot in one notebook cell, whatever draws it: SVG, an image or a canvas.
(cell) => {
  let onPaint = () => {};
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
  const inPlot = (record) => record.target.closest?.(".widget-html-content, .bqplot");
  const observer = new MutationObserver((records) => records.some(inPlot) && changed());
  window.stopwatch?.stop();
  observer.observe(cell, { subtree: true, childList: true, attributeFilter: ["d"] });
  cell.addEventListener("load", changed, true);
  const { drawImage } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.drawImage = function (...given) {
    changed();
    return drawImage.apply(this, given);
  };

  const sleep = (ms) => new Promise((done) => setTimeout(done, ms));
  let direction = "ArrowRight";
  const nextKey = (handle) => {
    const at = (end) => handle.ariaValueNow === handle.getAttribute(`aria-value${end}`);
    if (at("max")) direction = "ArrowLeft";
    if (at("min")) direction = "ArrowRight";
    return direction;
  };

  window.stopwatch = {
    nextKey,
    // Resolves to the delay after the next real key press, or to null if nothing is redrawn.
    arm() {
      this.delay = new Promise((done) => {
        const pressed = (event) => (onPaint = (now) => done(now - event.timeStamp));
        window.addEventListener("keydown", pressed, { once: true, capture: true });
        setTimeout(() => done(null), 2000);
      });
    },
    // Holds a key that repeats 60 times a second, turning round at each end of the slider.
    async hold(handle, seconds) {
      let frames = 0;
      onPaint = () => frames++;
      const press = () => handle.dispatchEvent(new KeyboardEvent("keydown", { key: nextKey(handle) }));
      const start = performance.now();
      for (let presses = 1; performance.now() - start < 1000 * seconds; presses++) {
        press();
        await sleep(start + (presses * 1000) / 60 - performance.now());
      }
      const result = { frames, rate: (1000 * frames) / (performance.now() - start) };
      await sleep(300);
      return result;
    },
    stop() {
      observer.disconnect();
      cell.removeEventListener("load", changed, true);
      CanvasRenderingContext2D.prototype.drawImage = drawImage;
    },
  };
}
