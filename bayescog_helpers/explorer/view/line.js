// The line to the kernel. Several requests may be on their way, so no frame waits for a round trip.

const MOST_IN_FLIGHT = 10;
const FRAMES_KEPT = 300;
const PAUSE_MS = 40; // after this long with no move, the frames one step away are fetched
const REST_MS = 1000; // and after this long, the kernel checks the frame on show

/**
 * @typedef {{values: Record<string, any>, narrow: boolean}} State
 * @param {any} model  anywidget's model
 * @param {{state: () => State, neighbours: () => State[], show: (frame: any) => void,
 *   save: (contents: any, kind: string) => void, showLife: (alive: boolean) => void}} view
 */
function openLine(model, view) {
  const frames = new Map(); // by state, oldest first
  const asked = new Map(); // by request number, until it is answered
  let name = "";
  let sent = 0;
  let shown = 0; // an answer to a request up to this one is out of date
  let onShow = "";
  let backdrop = {}; // the kernel sends one only when it changes
  let isQuick = true;
  let timers = [0];
  const paint = onePerDisplayFrame(view.show);

  const request = (/** @type {string} */ purpose, state = view.state()) => {
    const key = JSON.stringify(state);
    const digest = frames.get(key)?.digest;
    if (purpose === "rest" && !digest) return;
    asked.set(++sent, { purpose, key });
    model.send({ view: name, number: sent, time: performance.now(), purpose, digest, ...state });
  };
  const show = (/** @type {string} */ key, /** @type {any} */ frame) => {
    onShow = key;
    paint(frame);
  };
  const lookAhead = () => {
    const unknown = view.neighbours().filter((state) => !frames.has(JSON.stringify(state)));
    if (isQuick && !asked.size) for (const state of unknown) request("ahead", state);
  };
  /** Brings the plot into line with the controls. */
  const move = () => {
    timers.forEach(clearTimeout);
    const key = JSON.stringify(view.state());
    if (frames.has(key)) {
      shown = sent;
      if (key !== onShow) show(key, frames.get(key));
    }
    if (key === onShow && !asked.size) {
      timers = [setTimeout(lookAhead, PAUSE_MS), setTimeout(request, REST_MS, "rest")];
    } else if (key !== onShow && asked.size < MOST_IN_FLIGHT && asked.get(sent)?.key !== key) {
      request("move");
    }
  };
  model.on("msg:custom", (/** @type {any} */ reply, /** @type {any[]} */ buffers) => {
    if (reply.view !== name) return;
    const { purpose, key } = asked.get(reply.number);
    asked.delete(reply.number);
    if (!kernel) view.showLife(true);
    if (buffers?.length) view.save(buffers[0], purpose);
    if (reply.backdrop) backdrop = reply.backdrop;
    if ("caption" in reply || "error" in reply) {
      const frame = { ...reply, backdrop };
      if (purpose === "rest") frames.clear(); // the kernel has found a wrong frame
      const isFinished = "milliseconds" in reply;
      if (isFinished && ["move", "ahead", "rest"].includes(purpose)) frames.set(key, frame);
      if (frames.size > FRAMES_KEPT) frames.delete(frames.keys().next().value);
      if (purpose === "move" || !isFinished) isQuick = reply.milliseconds < 100;
      if (purpose === "move" ? reply.number > shown : key === onShow) show(key, frame);
    }
    if (purpose !== "rest" || JSON.stringify(view.state()) !== onShow) move();
  });

  // Replies are lost with a connection, so the view then starts again under a new name.
  const begin = () => {
    name = `bayescog-${Math.random()}`; // nodelay.py knows our requests by this
    asked.clear();
  };
  const kernel = model.widget_manager?.kernel;
  let isClosed = false;
  const look = () => {
    isClosed ||= kernel.isDisposed || /restarting|dead|terminating/.test(kernel.status);
    const isAlive = !isClosed && kernel.connectionStatus === "connected";
    if (!isAlive) timers.forEach(clearTimeout);
    view.showLife(isAlive);
    return isAlive;
  };
  const reconnect = () => {
    if (!look()) return;
    begin();
    move();
  };
  const watch = (/** @type {string} */ verb) => {
    kernel?.statusChanged[verb](look);
    kernel?.disposed[verb](look);
    kernel?.connectionStatusChanged[verb](reconnect);
  };
  begin();
  watch("connect");
  const { frame } = model.get("opening");
  show(JSON.stringify(view.state()), frame);
  frames.set(onShow, frame);
  if (kernel) look();
  else request("move"); // only an answer can tell a live notebook from an exported page
  const close = () => {
    timers.forEach(clearTimeout);
    watch("disconnect");
  };
  return { move, request, close };
}

/** Replies arrive unevenly. Of two that come together, the second waits, or one would go unseen. */
function onePerDisplayFrame(/** @type {(frame: any) => void} */ show) {
  let isPainting = false;
  let next = /** @type {any} */ (null);
  const painted = () => {
    isPainting = false;
    if (next) paint(next);
  };
  const paint = (/** @type {any} */ frame) => {
    next = isPainting ? frame : null;
    if (isPainting) return;
    isPainting = true;
    show(frame);
    requestAnimationFrame(() => setTimeout(painted));
  };
  return paint;
}
