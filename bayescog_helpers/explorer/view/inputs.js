// The controls above the plot, as native inputs.

/**
 * @typedef {Record<string, any>} Spec  A control, as controls.py describes it.
 * @typedef {(value: any) => void} Setter
 * @typedef {{row: HTMLElement, show: Setter, handle?: HTMLElement, near?: () => any[]}} Input
 *   `near` gives the values that are one key press away.
 */

/** Strings among the children stay text. @returns {any} */
function make(/** @type {string} */ tag, properties = {}, /** @type {any[]} */ ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function row(/** @type {Spec} */ spec, /** @type {any[]} */ ...inputs) {
  const label = make("span", { className: "bayescog-label" }, spec.label);
  return make("div", { className: `bayescog-control bayescog-${spec.kind}` }, label, ...inputs);
}

/** A box whose number is replaced by typing, and is then set to the nearest that is allowed. */
function numberBox(/** @type {string} */ ariaLabel, /** @type {(typed: number) => void} */ set) {
  const box = make("input", { type: "number", step: "any", ariaLabel });
  box.onfocus = () => box.select();
  box.onclick = () => box.select();
  box.onchange = () => set(box.valueAsNumber);
  return box;
}

/** A slider, with or without Play, or a ladder. Each steps through places from 0 to `last`. */
function sliderInput(/** @type {Spec} */ spec, /** @type {Setter} */ set) {
  const { rungs, low, step } = spec;
  const last = rungs ? rungs.length - 1 : spec.last;
  const nearest = (/** @type {number} */ to) => {
    const place = Math.max(0, Math.min(last, Math.round(to)));
    return rungs ? place : Number((low + place * step).toFixed(spec.decimals));
  };
  const go = (/** @type {number} */ to) => set(nearest(to));
  const track = make("input", { type: "range", min: 0, max: last, ariaLabel: spec.label });
  const box = numberBox(`${spec.label}, as a number`, (typed) => {
    if (Number.isNaN(typed)) return go(track.valueAsNumber);
    const gaps = rungs?.map((/** @type {string} */ rung) => Math.abs(Number(rung) - typed) || 0);
    go(rungs ? gaps.indexOf(Math.min(...gaps)) : (typed - low) / step);
  });
  track.oninput = () => go(track.valueAsNumber);
  box.onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const change = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!change) return;
    event.preventDefault();
    go(track.valueAsNumber + change);
  };
  const ends = rungs ?? [low, low + last * step].map((end) => end.toFixed(spec.decimals));
  box.style.width = `${Math.max(4, ...ends.map((/** @type {string} */ end) => end.length)) + 1}ch`;
  const buttons = spec.kind === "play" ? [playButton(spec.label, track, last, go)] : [];
  const show = (/** @type {number} */ value) => {
    track.value = rungs ? value : (value - low) / step;
    box.value = track.ariaValueText = rungs ? rungs[value] : value.toFixed(spec.decimals);
  };
  const near = () => [1, -1].map((by) => nearest(track.valueAsNumber + by));
  return { row: row(spec, ...buttons, track, box), show, near };
}

/** Plays to the end in about 12 seconds. Any other move of the slider stops it. */
function playButton(
  /** @type {string} */ label,
  /** @type {HTMLInputElement} */ track,
  /** @type {number} */ last,
  /** @type {Setter} */ go,
) {
  const button = make("button", { type: "button" });
  let nextTick = 0;
  const say = (/** @type {string} */ word) => {
    button.textContent = word;
    button.ariaLabel = `${word}: ${label}`;
  };
  const stop = () => {
    cancelAnimationFrame(nextTick);
    nextTick = 0;
    say("Play");
  };
  button.onclick = () => {
    if (nextTick) return stop();
    if (track.valueAsNumber === last) go(0);
    let place = track.valueAsNumber;
    let before = performance.now();
    const tick = () => {
      const isDead = !track.isConnected || track.matches(":disabled");
      if (isDead || track.valueAsNumber !== Math.floor(place)) return stop();
      const seconds = Math.min(0.1, (performance.now() - before) / 1000);
      before = performance.now();
      place = Math.min(last, place + seconds * Math.max(2, last / 12));
      if (Math.floor(place) !== track.valueAsNumber) go(Math.floor(place));
      if (place === last) return stop();
      nextTick = requestAnimationFrame(tick);
    };
    say("Pause");
    tick();
  };
  stop();
  return button;
}

function choiceInput(/** @type {Spec} */ spec, /** @type {Setter} */ set) {
  const options = spec.names.map((/** @type {string} */ name) => new Option(name));
  const menu = make("select", { ariaLabel: spec.label }, ...options);
  menu.oninput = () => set(menu.selectedIndex);
  const near = () => [1, -1].map((by) => menu.selectedIndex + by).filter((to) => to in options);
  return { row: row(spec, menu), show: (/** @type {any} */ to) => (menu.selectedIndex = to), near };
}

function switchInput(/** @type {Spec} */ spec, /** @type {Setter} */ set) {
  const tick = make("input", { type: "checkbox", oninput: () => set(tick.checked) });
  const label = make("label", { className: "bayescog-control bayescog-switch" }, tick, spec.label);
  const near = () => [!tick.checked];
  return { row: label, show: (/** @type {any} */ to) => (tick.checked = to), near };
}

function textInput(/** @type {Spec} */ spec, /** @type {Setter} */ set) {
  const box = make("input", { type: "text", ariaLabel: spec.label, spellcheck: false });
  box.oninput = () => set(box.value);
  const show = (/** @type {string} */ to) => box.value !== to && (box.value = to);
  return { row: row(spec, box), show };
}
