// The line to the kernel. Several requests may be on their way, so no frame waits for a round trip.

const MOST_IN_FLIGHT = 10;
const REST_MS = 1000;

/**
 * @param {any} model  anywidget's model
 * @param {() => object} state  the view's settings, as they are now
 * @param {(reply: any, buffers: DataView<ArrayBuffer>[]) => void} onReply
 * @param {(alive: boolean) => void} onLife
 */
function openLine(model, state, onReply, onLife) {
  let view = "";
  let sent = 0;
  let answered = 0;
  let isBehind = false; // the kernel has not been sent the newest settings, or has skipped them
  let lastMove = 0;
  let resting = 0;
  const request = (extra = {}) =>
    model.send({
      bayescog: 1,
      view,
      number: ++sent,
      time: performance.now(),
      ...state(),
      ...extra,
    });
  const move = () => {
    clearTimeout(resting);
    isBehind = sent - answered >= MOST_IN_FLIGHT;
    if (isBehind) return;
    request();
    lastMove = sent;
  };
  model.on("msg:custom", (/** @type {any} */ reply, /** @type {any} */ buffers) => {
    if (reply.view !== view) return;
    answered = reply.number;
    if (!kernel) onLife(true);
    onReply(reply, buffers);
    if (isBehind || (reply.skipped && answered === lastMove)) move();
    else if (answered === lastMove) resting = setTimeout(request, REST_MS, { rest: true });
  });

  // Replies are lost with a connection, so the view then starts again under a new name.
  const begin = () => {
    view = String(Math.random());
    answered = sent;
  };
  const kernel = model.widget_manager?.kernel;
  let isClosed = false;
  const look = () => {
    isClosed ||= kernel.isDisposed || /restarting|dead|terminating/.test(kernel.status);
    onLife(!isClosed && kernel.connectionStatus === "connected");
  };
  const reconnect = () => {
    look();
    if (isClosed || kernel.connectionStatus !== "connected") return;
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
  if (kernel) look();
  else move(); // only an answer can tell a live notebook from an exported page
  const close = () => {
    clearTimeout(resting);
    watch("disconnect");
  };
  return { move, request, close };
}
