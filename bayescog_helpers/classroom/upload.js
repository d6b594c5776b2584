// Jupyter drops an oversized message in silence, so a file is announced before it is sent.
function render(/** @type {{model: any, el: HTMLElement}} */ { model, el }) {
  el.classList.add("jupyter-widgets");
  el.innerHTML = `
    <input type="file" accept=".csv,.tsv,.txt,.xlsx,.zip" hidden>
    <button class="jupyter-button">Upload</button>
    <button class="jupyter-button">Forget the file</button>
    <div role="status" style="white-space: pre-wrap; line-height: 1.5; padding: 4px 12px;
      border-left: 5px solid #868b94; color: var(--jp-content-font-color1)"></div>`;
  const [picker, upload, forget, status] = /** @type {any} */ (el.children);
  let latest = /** @type {File | null} */ (null);

  upload.onclick = () => picker.click();
  forget.onclick = () => {
    latest = null;
    model.send({ step: "forget" });
  };
  picker.onchange = async () => {
    const file = (latest = picker.files[0]);
    picker.value = ""; // so that the same file can be chosen again, once it is corrected
    if (!file) return;
    status.textContent = `Sending ${file.name}… If this stays, run this cell and upload it again.`;
    model.send({ step: "announce", name: file.name, size: file.size });
    if (file.size > model.get("max_bytes")) return;
    const content = await file.arrayBuffer();
    if (file === latest) model.send({ step: "deliver" }, undefined, [content]);
  };

  const update = () => {
    status.textContent = model.get("status");
    upload.disabled = model.get("disabled");
  };
  model.on("change:status change:disabled msg:custom", update);
  update();
}

export default { render };
