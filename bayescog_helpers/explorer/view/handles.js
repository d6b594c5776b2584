// The controls that lie on the plot. Each has a `handle`, which the view lays over its panel.

/** @typedef {{box: number[], x: number[], y: number[]}} Ruler  See Scene.ruler. */

const ARROWS = /** @type {Record<string, number[]>} */ ({
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
  Home: [-1e6, 0],
  End: [1e6, 0],
});

/** The value at a share of the way along an axis, rounded to about a hundredth of the way. */
function valueAt(/** @type {number[]} */ axis, /** @type {number} */ share) {
  const place = Math.max(0, Math.min(1, share)) * (axis.length - 1);
  const below = Math.min(Math.floor(place), axis.length - 2);
  const gap = axis[below + 1] - axis[below];
  const unit = 10 ** Math.floor(Math.log10(Math.abs(gap)) + 1e-6);
  const rounded = Math.round((axis[below] + (place - below) * gap) / unit) * unit;
  const inside = Math.max(Math.min(...axis), Math.min(Math.max(...axis), rounded));
  return Number(inside.toPrecision(12));
}

function shareOf(/** @type {number[]} */ axis, /** @type {number} */ value) {
  const sign = Math.sign(axis[1] - axis[0]);
  const above = axis.findIndex((each) => sign * each > sign * value);
  if (above < 1) return above === 0 ? 0 : 1;
  const part = (value - axis[above - 1]) / (axis[above] - axis[above - 1]);
  return (above - 1 + part) / (axis.length - 1);
}

function put(
  /** @type {HTMLElement} */ spot,
  /** @type {Ruler} */ ruler,
  /** @type {number[]} */ [x, y],
) {
  spot.style.left = `${100 * shareOf(ruler.x, x)}%`;
  spot.style.top = `${100 - 100 * shareOf(ruler.y, y)}%`;
}

/** Where a pointer is in a panel, as shares from its lower left corner. */
function sharesIn(/** @type {HTMLElement} */ panel, /** @type {MouseEvent} */ event) {
  const { left, bottom, width, height } = panel.getBoundingClientRect();
  return [(event.clientX - left) / width, (bottom - event.clientY) / height];
}

function onDrag(/** @type {HTMLElement} */ element, /** @type {(e: PointerEvent) => void} */ move) {
  element.onpointerdown = (event) => {
    element.setPointerCapture(event.pointerId);
    move(event);
  };
  element.onpointermove = (event) => element.hasPointerCapture(event.pointerId) && move(event);
}

function onArrows(/** @type {HTMLElement} */ element, /** @type {(by: number[]) => void} */ move) {
  element.onkeydown = (event) => {
    if (!ARROWS[event.key]) return;
    event.preventDefault();
    move(ARROWS[event.key].map((by) => by * (event.shiftKey ? 5 : 1)));
  };
}

/** @param {Spec} spec @param {Setter} set @param {() => Ruler} ruler */
function pointInput(spec, set, ruler) {
  let value = [0, 0];
  const ring = make("button", { type: "button", className: "bayescog-ring" });
  const handle = make("div", {}, ring);
  const go = (/** @type {number[]} */ [across, up]) =>
    set([valueAt(ruler().x, across), valueAt(ruler().y, up)]);
  onDrag(ring, (event) => go(sharesIn(handle, event)));
  onArrows(ring, ([right, up]) => {
    const shift = (/** @type {number[]} */ axis, from = 0, by = 0) =>
      by ? valueAt(axis, shareOf(axis, from) + by / 50) : from;
    set([shift(ruler().x, value[0], right), shift(ruler().y, value[1], up)]);
  });
  const boxes = /** @type {const} */ (["x", "y"]).map((name, index) =>
    numberBox(`${spec.label}, ${name}`, (typed) => {
      const axis = ruler()[name];
      const inside = Math.max(Math.min(...axis), Math.min(Math.max(...axis), typed));
      set(value.map((old, i) => (i === index && !Number.isNaN(typed) ? inside : old)));
    }),
  );
  const show = (/** @type {number[]} */ to) => {
    value = to;
    put(ring, ruler(), to);
    ring.ariaLabel = `${spec.label}, at ${to.join(", ")}. The arrow keys move it.`;
    for (const index of [0, 1]) boxes[index].value = Number(to[index].toPrecision(6));
  };
  return { row: row(spec, hint("drag it"), ...boxes), show, handle };
}

/** @param {Spec} spec @param {Setter} set @param {() => Ruler} ruler */
function sketchInput(spec, set, ruler) {
  let heights = [0];
  let column = 0;
  let height = 0; // of the pointer, as a share of the panel, when it was over `column`
  const cursor = make("div", { className: "bayescog-cursor" });
  const handle = make("div", { className: "bayescog-pad", tabIndex: 0, role: "slider" }, cursor);
  handle.ariaLabel = `${spec.label}. Left and right choose a place; up and down set its height.`;
  onDrag(handle, (event) => {
    const [across, raised] = sharesIn(handle, event);
    const up = raised < 0.03 ? 0 : raised; // so that it is easy to rub out
    const gaps = spec.x.map((x = 0) => Math.abs(shareOf(ruler().x, x) - across));
    const to = gaps.indexOf(Math.min(...gaps));
    const from = event.type === "pointerdown" ? to : column;
    const drawn = heights.map((old, i) => {
      const part = from === to ? Number(i === to) || -1 : (i - from) / (to - from);
      return part >= 0 && part <= 1 ? valueAt(ruler().y, height + part * (up - height)) : old;
    });
    [column, height] = [to, up];
    set(drawn);
  });
  onArrows(handle, ([right, up]) => {
    column = Math.max(0, Math.min(heights.length - 1, column + right));
    const raised = valueAt(ruler().y, shareOf(ruler().y, heights[column]) + up / 20);
    set(heights.map((old, i) => (up && i === column ? raised : old)));
  });
  const show = (/** @type {number[]} */ to) => {
    heights = to;
    put(cursor, ruler(), [spec.x[column], to[column]]);
    handle.ariaValueNow = to[column];
    handle.ariaValueText = `${to[column]} at ${Number(spec.x[column].toPrecision(4))}`;
  };
  return { row: row(spec, hint("draw on the plot")), show, handle };
}

/** @param {Spec} spec @param {Setter} set @param {() => Ruler} ruler */
function picksInput(spec, set, ruler) {
  let on = [false];
  /** @type {HTMLElement[]} */
  const spots = spec.names.map((/** @type {string} */ name, /** @type {number} */ index) =>
    make("button", {
      type: "button",
      className: "bayescog-pick",
      ariaLabel: name,
      onclick: () => set(on.map((old, i) => (i === index ? !old : old))),
    }),
  );
  const words = hint("");
  const show = (/** @type {boolean[]} */ to) => {
    on = to;
    spots.forEach((spot, index) => {
      put(spot, ruler(), spec.places[index]);
      spot.ariaPressed = String(to[index]);
    });
    words.textContent = `click on the plot (${to.filter(Boolean).length} on)`;
  };
  const handle = make("div", { role: "group", ariaLabel: spec.label }, ...spots);
  return { row: row(spec, words), show, handle };
}

function hint(/** @type {string} */ words) {
  return make("span", { className: "bayescog-hint" }, words);
}
