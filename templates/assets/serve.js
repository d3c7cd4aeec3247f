// The form of "printkit serve". The server checks and draws everything; this keeps the page in step with it.
"use strict";

// Lists are the texts and files of the form as it was in another language.
// Answered names the fields that settle a question about the present list, and must not outlive it.
function start(lists = new Map(), answered = new Set()) {
  const form = document.getElementById("options");
  if (!form) return addEventListener("popstate", () => location.reload()); // Back leads to a form that is no longer in memory
  const desk = document.body, deskTitle = document.title;
  const byID = (id) => desk.querySelector(`#${id}`);
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const ui = document.documentElement.lang;
  const dropped = new Map(); // files, by the name of their field
  const freshSeed = () => 100000 + Math.floor(Math.random() * 900000);
  const leaving = new AbortController();
  let shown = "", running, timer;

  function post(route, extra, signal) {
    const body = new FormData(form);
    // With no seed, a worksheet and its key would each be drawn afresh.
    if (!body.get("seed").trim()) body.set("seed", byID("seed").placeholder ||= freshSeed());
    for (const [name, file] of dropped) body.set(name, file);
    for (const [name, value] of Object.entries(extra)) body.set(name, value);
    return fetch(`${route}?ui=${ui}`, { method: "POST", body, signal });
  }

  function showProblem(problem) {
    const field = problem?.field && form.querySelector(`[data-field="${problem.field}"]`);
    const place = field ? field.querySelector(".problem") : byID("problem");
    for (const line of desk.querySelectorAll(".problem")) {
      const text = problem && line === place ? problem.message : "";
      if (line.textContent !== text) line.textContent = text;
    }
    for (const control of form.querySelectorAll("[aria-invalid]")) control.removeAttribute("aria-invalid");
    if (field) {
      field.querySelector("[name]").setAttribute("aria-invalid", true);
      const fold = field.closest("details");
      if (fold) fold.open = true;
      if (!form.contains(document.activeElement) || document.activeElement.tagName !== "TEXTAREA") place.scrollIntoView({ block: "nearest" });
    }
    byID("pages").classList.toggle("stale", Boolean(problem));
    byID("pages").dataset.why = field ? problem.message : "";
    byID("pdf").disabled = byID("zip").disabled = Boolean(problem);
  }

  function showWarnings({ warnings = [], notes = [] }) {
    byID("warnings").replaceChildren(
      ...warnings.map(({ message }) => make("p", { className: "warning", textContent: message })),
      ...notes.map((note) => make("p", { textContent: note })));
  }

  // The list's first rows under their column letters, and a button for each way to read them.
  function questionParts({ columns, rows, answers }) {
    const table = make("table"), frame = make("div", { className: "rows", tabIndex: 0 });
    const heading = (textContent, scope) => make("th", { textContent, scope });
    table.insertRow().append(make("td"), ...columns.map((letter) => heading(letter, "col")));
    for (const { number, cells } of rows) {
      table.insertRow().append(heading(number, "row"), ...columns.map((_, i) => make("td", { textContent: cells[i] ?? "", dir: "auto" })));
    }
    frame.append(table);
    const answer = ({ field, value }) => {
      byID(field).value = value;
      answered.add(field);
      byID(field).closest("details")?.setAttribute("open", "");
      byID(field).focus({ preventScroll: true });
      changed();
    };
    return [frame, ...answers.map((one) => make("button", { type: "button", textContent: one.label, onclick: () => answer(one) }))];
  }

  // Another list may need other answers, and one more line shifts the numbers of the rows.
  function forgetAnswers(box) {
    if (box.name !== "roster" && box.name !== "words") return;
    for (const field of answered) byID(field).value = "";
    answered.clear();
    for (const button of form.querySelectorAll("#pupils button")) button.disabled = true;
  }

  // An answer may be typed or chosen too: the question about an encoding has no buttons.
  function edited({ target }) {
    const isAsking = target.name === "encoding" || form.querySelector("#pupils:not([hidden]) table");
    if (isAsking && target.matches("[aria-invalid]:is([name=encoding], [data-personal] input)")) answered.add(target.name);
    forgetAnswers(target);
    changed();
  }

  function showClass(list) {
    const box = byID("pupils");
    if (!box) return;
    box.hidden = !list;
    if (!list) return;
    box.querySelector("b").textContent = list.count;
    box.querySelector("ol").hidden = Boolean(list.question);
    if (list.question) return box.querySelector("div").replaceChildren(...questionParts(list.question));
    box.querySelector("ol").replaceChildren(...list.names.map((name) => make("li", { textContent: name })));
    box.querySelector("div").replaceChildren(...list.notes.map((note) => make("p", { textContent: note })));
  }

  function showPages({ documents, pages, more, random }) {
    const tabs = byID("documents"), hadFocus = tabs.contains(document.activeElement);
    shown = documents.find((one) => one.shown).name;
    tabs.hidden = documents.length < 2;
    tabs.replaceChildren(...documents.map((one) =>
      make("button", { type: "button", textContent: one.title, ariaPressed: one.shown, onclick: () => { shown = one.name; refresh(); } })));
    if (hadFocus) tabs.querySelector("[aria-pressed=true]").focus();
    byID("pages").replaceChildren(...pages.map((svg, i) =>
      make("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt: form.dataset.page.replace("{{number}}", i + 1) })));
    byID("pdf").lastChild.textContent = documents.length < 2 ? "" : ` · ${documents.find((one) => one.shown).title}`;
    byID("more").hidden = !more;
    byID("redraw").hidden = !random;
  }

  function keepAddress(query) {
    const address = new URLSearchParams(query), lang = form.elements.lang.value;
    address.set("ui", ui);
    address.set("lang", lang);
    if (!address.has("seed")) address.set("seed", byID("seed").value); // a handout's usual one, to which Back must return too
    history.replaceState(null, "", `/?${address}`);
    if (lang === ui) address.delete("lang"); // the sheets follow the page, unless they were set apart
    for (const link of document.querySelectorAll("[data-ui]")) {
      address.set("ui", link.dataset.ui);
      link.search = address;
    }
  }

  // Another page is swapped in place, since a class list is stored nowhere and would not outlive a reload.
  async function swapIn(address, beforeShowing) {
    const text = await fetch(address).then((response) => response.text()).catch(() => showProblem({ message: form.dataset.offline }));
    if (!text || leaving.signal.aborted || !desk.isConnected) return false;
    const page = new DOMParser().parseFromString(text, "text/html");
    page.querySelector("noscript").remove();
    running?.abort();
    clearTimeout(timer);
    beforeShowing?.();
    [document.title, document.documentElement.lang, document.body] = [page.title, page.documentElement.lang, page.body];
    return true;
  }

  // The form waits in memory behind the choice of what to make, so that Back finds it as it was.
  async function chooseAgain(event) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const address = event.currentTarget.href;
    if (await swapIn(address, () => history.pushState(null, "", address))) document.querySelector(".brand").focus();
  }

  function followHistory() {
    const address = new URLSearchParams(location.search);
    if (!address.has("make")) return swapIn(location.href);
    if (address.get("make") !== form.elements.make.value) return location.reload();
    if (!desk.isConnected) [document.title, document.documentElement.lang, document.body] = [deskTitle, ui, desk];
    redraw(address.get("seed") ?? byID("seed").value);
  }

  async function changeLanguage(event) {
    event.preventDefault();
    if (!await swapIn(event.currentTarget.href)) return;
    leaving.abort();
    document.querySelector("header [aria-current]").focus();
    const boxes = [...form.querySelectorAll("[data-personal] [name], textarea")];
    start(new Map(boxes.map((box) => [box.name, dropped.get(box.name) ?? box.value])), answered);
  }

  // Each draw is a step in the browser's history, so Back returns to sheets that were printed already.
  function redraw(seed) {
    byID("seed").value = seed;
    refresh();
  }

  async function refresh() {
    if (!desk.isConnected) return;
    running?.abort(); // which stops the server's work too
    const { signal } = (running = new AbortController());
    byID("result").ariaBusy = true;
    const reply = await post("/preview", { show: shown }, signal).then((response) => response.json())
      .catch(() => ({ problem: { message: form.dataset.offline } }));
    if (signal.aborted) return;
    byID("result").ariaBusy = false;
    showClass(reply.class);
    showProblem(reply.problem);
    showWarnings(reply);
    if (reply.pages) showPages(reply);
    if (reply.query) keepAddress(reply.query);
    byID("command").textContent = reply.command ?? "";
  }

  // A list takes the place of the number that it would contradict.
  function changed() {
    for (const [list, number] of [["roster", "copies"], ["words", "max"]]) {
      if (byID(list)) byID(number).disabled = dropped.has(list) || byID(list).value.trim() !== "";
    }
    running?.abort();
    byID("result").ariaBusy = true;
    clearTimeout(timer);
    timer = setTimeout(refresh, 200);
  }

  async function download(button, extra) {
    if (button.ariaBusy === "true") return;
    button.ariaBusy = true;
    try {
      const response = await post("/download", extra);
      if (!response.ok) return showProblem((await response.json()).problem);
      const name = /filename="?([^"]+)/.exec(response.headers.get("Content-Disposition"))[1];
      const link = make("a", { href: URL.createObjectURL(await response.blob()), download: name });
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 60000);
    } catch {
      byID("problem").textContent = form.dataset.offline;
    } finally {
      button.ariaBusy = false;
    }
  }

  // A text box also takes a file, dropped or chosen, whose bytes are sent as they are.
  function takeFiles(box) {
    const picker = make("input", { type: "file", hidden: true, onchange: () => take(picker.files[0]) });
    const label = make("span"), row = make("div", { className: "row" });
    const button = make("button", { type: "button", onclick: () => (dropped.has(box.name) ? take() : picker.click()) });
    async function take(file, { isNew = true } = {}) {
      if (file?.size > Number(box.dataset.limit)) {
        box.parentElement.querySelector(".problem").textContent = form.dataset.tooLarge;
        return;
      }
      // A copy, since a browser refuses to read a file again once it has been saved anew.
      if (file) dropped.set(box.name, new File([await file.arrayBuffer()], file.name));
      else dropped.delete(box.name);
      if (isNew) forgetAnswers(box);
      [box.hidden, picker.value, label.textContent] = [Boolean(file), "", file?.name ?? ""];
      button.textContent = file ? form.dataset.remove : form.dataset.choose;
      changed();
    }
    picker.oninput = (event) => event.stopPropagation();
    button.textContent = form.dataset.choose;
    row.append(label, button, picker);
    box.parentElement.querySelector("[id$=-about]").after(row);
    return take;
  }

  const takers = new Map([...form.querySelectorAll("textarea")].map((box) => [box.parentElement, takeFiles(box)]));
  for (const type of ["dragover", "dragleave", "drop"]) {
    addEventListener(type, (event) => {
      if (!desk.isConnected || !event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      const field = event.target.closest?.(".field.file") ?? takers.keys().next().value;
      field?.classList.toggle("dropping", type === "dragover");
      if (field && type === "drop") {
        field.closest("details")?.setAttribute("open", "");
        takers.get(field)(event.dataTransfer.files[0]);
      }
    }, { signal: leaving.signal });
  }

  // A list of usual values ends with one for the user's own.
  for (const select of form.querySelectorAll(".one-or-own select")) {
    const own = make("input", { name: select.name, value: select.dataset.value, ariaLabel: form.dataset.own });
    select.add(new Option(form.dataset.own, "", false, !select.querySelector("[selected]")));
    select.removeAttribute("name");
    select.after(own);
    select.oninput = () => { own.hidden = select.value !== ""; own.value = select.value || "70x120mm"; };
    own.hidden = select.value !== "";
  }

  form.addEventListener("input", edited);
  form.addEventListener("submit", (event) => event.preventDefault());
  byID("pdf").onclick = () => download(byID("pdf"), { file: `${shown}.pdf`, format: "pdf", fragment: "" });
  byID("zip").onclick = () => download(byID("zip"), {});
  byID("redraw").onclick = () => { history.pushState(null, ""); redraw(freshSeed()); };
  addEventListener("popstate", followHistory, { signal: leaving.signal });
  desk.querySelector(".brand").onclick = chooseAgain;
  for (const link of document.querySelectorAll("[data-ui]")) link.onclick = changeLanguage;
  for (const [name, list] of lists) {
    if (list instanceof File) takers.get(byID(name).parentElement)(list, { isNew: false });
    else byID(name).value = list;
  }
  changed();
}

start();
