// An explorer's view. It takes input and shows frames; models and drawing stay in Python.

const NARROW_PIXELS = 560;
// The plot has a document of its own: its ids meet no others, and no page style is tried on it.
const LAYERS = `<style>
  svg { position: absolute; width: 100%; height: 100%; stroke-linejoin: round }
</style><svg aria-hidden="true"></svg><svg aria-hidden="true"></svg>`;

/** @type {Record<string, (spec: Spec, set: Setter, ruler: () => Ruler) => Input>} */
const INPUTS = {
  slider: sliderInput,
  play: sliderInput,
  ladder: sliderInput,
  choice: choiceInput,
  switch: switchInput,
  textbox: textInput,
  point: pointInput,
  sketch: sketchInput,
  picks: picksInput,
};

function render(/** @type {{model: any, el: HTMLElement}} */ { model, el }) {
  const opening = model.get("opening");
  let values = { ...opening.values };
  let narrow = false;
  let backdrop = /** @type {any} */ ({ rulers: {} });
  const unitRuler = { box: [0, 0, 1, 1], x: [0, 1], y: [0, 1] };

  /** @type {(Input & {spec: Spec})[]} */
  const inputs = opening.controls.map((/** @type {Spec} */ spec) => {
    const set = (/** @type {any} */ value) => {
      values[spec.name] = value;
      line.move();
      input.show(value);
    };
    const input = INPUTS[spec.kind](spec, set, () => backdrop.rulers[spec.panel] ?? unitRuler);
    input.handle?.classList.add("bayescog-panel");
    input.show(values[spec.name]);
    return { ...input, spec };
  });
  const reset = button("Reset", () => {
    values = { ...opening.values };
    line.move();
    for (const { spec, show } of inputs) show(values[spec.name]);
  });
  const formats = ["svg", "png", "pdf"].map((save) =>
    button(save.toUpperCase(), () => {
      line.request(save);
      saveButton.click();
      saveButton.focus();
    }),
  );
  const saveMenu = make("div", { className: "bayescog-formats", hidden: true }, ...formats);
  const saveButton = button("Save", () => {
    saveMenu.hidden = !saveMenu.hidden;
    saveButton.ariaExpanded = String(!saveMenu.hidden);
  });

  const plot = make("div", { className: "bayescog-plot", role: "img" });
  plot.attachShadow({ mode: "open" }).innerHTML = LAYERS;
  const [back, front] = plot.shadowRoot.querySelectorAll("svg");
  const error = make("div", { className: "bayescog-error", role: "alert", hidden: true });
  const words = new Text();
  const caption = make(
    "p",
    { className: "bayescog-caption tex2jax_ignore", role: "status" },
    words,
  );
  const handles = inputs.flatMap(({ handle }) => handle ?? []);
  const part = (/** @type {string} */ name, /** @type {any[]} */ ...children) =>
    make("div", { className: `bayescog-${name}` }, ...children);
  const controls = part("controls", ...inputs.map(({ row }) => row));
  const body = make(
    "fieldset",
    { disabled: true },
    part("top", controls, part("buttons", reset, saveButton, saveMenu)),
    part("stage", part("sheet", plot, error, ...handles)),
    part("words", caption),
  );
  let stills = /** @type {HTMLElement[]} */ ([]);
  const showStills = (/** @type {boolean} */ shown) => {
    for (const output of stills) output.style.display = shown ? "" : "none";
  };
  const asleep = part(
    "asleep",
    button("▶ Start the lesson", () => stills[0]?.querySelector("button")?.click()),
  );
  const explorer = part("explorer", body, asleep);
  // JupyterLab would take the arrow keys and the letters. It may keep Ctrl+S and Shift+Enter.
  explorer.onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const { ctrlKey, metaKey, shiftKey, key } = event;
    const isForPage = ((ctrlKey || metaKey) && key === "s") || (shiftKey && key === "Enter");
    if (!isForPage) event.stopPropagation();
  };
  const letters = Math.max(
    0,
    ...inputs.map(({ spec }) => (spec.kind === "switch" ? 0 : spec.label.length)),
  );
  explorer.style.setProperty("--letters", letters);

  const show = (/** @type {any} */ frame) => {
    if (error.hidden === "error" in frame) error.hidden = !error.hidden;
    if (frame.error) error.textContent = frame.error;
    else if (frame.backdrop.svg !== backdrop.svg) showBackdrop(frame.backdrop);
    const marks = front.cloneNode();
    marks.innerHTML = frame.front ?? "";
    amend(front, marks);
    words.data = plot.ariaLabel = frame.caption ?? "";
  };
  const showBackdrop = (/** @type {any} */ next) => {
    backdrop = next;
    const [width, height] = backdrop.inches;
    explorer.style.setProperty("--aspect", width / height);
    for (const svg of [back, front])
      svg.setAttribute("viewBox", `0 0 ${72 * width} ${72 * height}`);
    back.innerHTML = backdrop.svg;
    for (const { spec, handle, show } of inputs) {
      if (!handle) continue;
      const box = backdrop.rulers[spec.panel].box.map((share = 0) => `${100 * share}%`);
      Object.assign(handle.style, { left: box[0], top: box[1], width: box[2], height: box[3] });
      show(values[spec.name]);
    }
  };
  const line = openLine(model, {
    state: () => ({ values, narrow }),
    neighbours: () =>
      inputs
        .filter(({ row }) => row.matches(":focus-within"))
        .flatMap(({ spec, near }) => (near?.() ?? []).map((to) => ({ ...values, [spec.name]: to })))
        .map((values) => ({ values, narrow })),
    show,
    save: (contents, kind) => download(contents, `figure.${kind}`),
    showLife: (alive) => body.disabled === alive && body.toggleAttribute("disabled"),
  });
  controls.addEventListener("focusin", line.move);
  el.append(explorer);

  const sizes = new ResizeObserver(([{ contentRect }]) => {
    if (!contentRect.width) return;
    if (!stills.length) stills = findStills(el);
    showStills(false);
    if (narrow === contentRect.width < NARROW_PIXELS) return;
    narrow = explorer.classList.toggle("bayescog-narrow");
    if (!body.disabled) line.move();
  });
  sizes.observe(el);
  return () => {
    sizes.disconnect();
    line.close();
    showStills(true);
  };
}

/** Makes `old` equal `wanted`. Elements that stay save the browser from laying the page out anew. */
function amend(/** @type {any} */ old, /** @type {any} */ wanted) {
  if (old.isEqualNode(wanted)) return;
  const names = (/** @type {any} */ node) => `${node.nodeName} ${node.getAttributeNames?.()}`;
  if (!wanted.attributes || names(old) !== names(wanted)) return old.replaceWith(wanted);
  for (const { name, value } of wanted.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const [olds, wanteds] = [[...old.childNodes], [...wanted.childNodes]];
  for (const [i, node] of wanteds.entries()) olds[i] ? amend(olds[i], node) : old.append(node);
  for (const node of olds.slice(wanteds.length)) node.remove();
}

function button(/** @type {string} */ words, /** @type {() => void} */ onclick) {
  return make("button", { type: "button", onclick }, words);
}

/** The two outputs before a view's own: the still picture, and its caption with a Start button. */
function findStills(/** @type {Element | null} */ from) {
  while (from && !from.previousElementSibling?.querySelector("*")) from = from.parentElement;
  const words = from?.previousElementSibling;
  const marker = words?.querySelector(".bayescog-still");
  return /** @type {HTMLElement[]} */ (marker ? [words, words?.previousElementSibling] : []);
}

function download(/** @type {BlobPart} */ contents, /** @type {string} */ name) {
  const href = URL.createObjectURL(new Blob([contents]));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
