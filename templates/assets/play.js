// The figures that a reader can play with. Each is a hidden element with data-play and data-settings.
(() => {
  "use strict";

  /**
   * @typedef {"explore" | "first" | "second"} Role
   * @typedef {{heads?: number[], key?: number}} Start What the author gave of the first board. The rest is drawn.
   * @typedef {{squares: number, role: Role, start: Start}} BoardSettings
   * @typedef {{max: number, unprinted: number, cards: {key: number, numbers: number[]}[]}} CardSettings
   * @typedef {(name: string, values?: Record<string, string | number>) => string} Say
   * @typedef {Record<string, string | number | boolean>} Attributes
   * @typedef {Node | string | number} Child
   */

  /** @typedef {HTMLElementTagNameMap} Elements */
  /** @type {<Tag extends keyof Elements>(tag: Tag, attributes?: Attributes, ...children: Child[]) => Elements[Tag]} */
  const make = (tag, attributes = {}, ...children) => {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
    element.append(...children.map((child) => (typeof child === "number" ? String(child) : child)));
    return element;
  };

  /** @type {(text: Child, press: (event: MouseEvent) => void, more?: Attributes) => HTMLButtonElement} */
  const button = (text, press, more = {}) => Object.assign(make("button", { type: "button", ...more }, text), { onclick: press });

  /**
   * Without autocomplete="off", the browser's Back would restore a control, but not the game that it stood for.
   * @type {(attributes: Attributes, change: () => void) => HTMLInputElement}
   */
  const input = (attributes, change) => Object.assign(make("input", { autocomplete: "off", ...attributes }), { onchange: change });

  /** @type {(name: string, head: string, cells: Child[]) => HTMLElement} */
  const row = (name, head, cells) =>
    make("tr", { "data-row": name }, make("th", { scope: "row" }, head), ...cells.map((cell) => make("td", {}, cell)));

  /** @type {(limit: number) => number} */
  const below = (limit) => Math.floor(Math.random() * limit);

  /** @type {(length: number) => number[]} */
  const range = (length) => Array.from({ length }, (_, i) => i);

  /**
   * Scrolls no further than it must. If not all fit on the screen, the last one wins.
   * @param {Element[]} elements
   */
  function reveal(...elements) {
    for (const element of elements) element.scrollIntoView({ block: "nearest" });
  }

  let groups = document.querySelectorAll("[data-play] fieldset").length; // another fragment on the page may have some
  /** @type {<T extends string | number>(legend: string, options: [T, Child][], chosen: T, choose: (value: T) => void) => HTMLElement} */
  const choice = (legend, options, chosen, choose) => {
    const name = `play-${groups++}`;
    return make("fieldset", {}, make("legend", {}, legend), ...options.map(([value, text]) => {
      const radio = input({ type: "radio", name, value }, () => choose(value));
      radio.checked = value === chosen;
      return make("label", {}, radio, text);
    }));
  };

  // A press that moves a game on puts something else under the finger. The second half of a double tap must not reach it,
  // even if it is a link outside the game. A mouse counts its own clicks; not every touch screen does.
  const doubleTap = { milliseconds: 500, pixels: 40 };
  /** @type {MouseEvent | undefined} */
  let lastStep;
  let byMouse = true;

  /** @param {MouseEvent} event */
  function dropSecondTap(event) {
    if (!lastStep || event.detail < (byMouse ? 2 : 1)) return;
    const distance = Math.hypot(event.clientX - lastStep.clientX, event.clientY - lastStep.clientY);
    if (event.timeStamp - lastStep.timeStamp > doubleTap.milliseconds || distance > doubleTap.pixels) return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener("pointerdown", (event) => { byMouse = event.pointerType === "mouse"; }, true);
  addEventListener("mousedown", dropSecondTap, true); // which would select a word, or take the focus
  addEventListener("click", dropSecondTap, true);

  /** @type {(text: string, go: () => void, more?: Attributes) => HTMLButtonElement} */
  const step = (text, go, more) => button(text, (event) => {
    lastStep = event;
    go();
  }, more);

  /** @type {(root: HTMLElement, settings: BoardSettings, say: Say) => void} */
  function board(root, settings, say) {
    // A prisoner's move is kept in picked, and leaves heads alone: the working is always that of the board as it was dealt.
    const game = {
      squares: settings.squares, role: settings.role, tool: "flip", working: true, columns: 0, key: 0, lit: 0,
      places: /** @type {number[]} */ ([]),
      heads: /** @type {boolean[]} */ ([]),
      picked: /** @type {number | undefined} */ (undefined),
    };
    /** @type {HTMLButtonElement[]} */
    let cells = [];
    const grid = make("div", { class: "coins", role: "group", "aria-label": say("board") });
    // The labels and the outlines repeat what each square's own name says.
    const [across, down, bands] = ["across", "down", "bands"].map((name) => make("div", { class: name, "aria-hidden": true }));
    const labelled = make("div", { class: "board" }, across, down, grid, bands);
    const [caption, head, body] = [make("caption"), make("thead"), make("tbody")];
    const status = make("p", { role: "status" });
    const retry = step(say("try-again"), tryAgain, { class: "primary", "data-do": "retry" });
    const outcome = make("div", { class: "outcome" }, status,
      make("div", { class: "controls" }, retry, step(say("new-board"), newBoard, { "data-do": "deal" })));
    const working = input({ type: "checkbox" }, () => {
      game.working = working.checked;
      draw();
    });
    const sizes = [...new Set([2, 4, 16, 64, settings.squares])].sort((a, b) => a - b);
    const roles = /** @type {Role[]} */ (["explore", "first", "second"]);
    const tools = choice(say("tool"), [["flip", say("tool-flip")], ["hide", say("tool-hide")]], game.tool, (tool) => { game.tool = tool; });
    root.append(
      make("div", { class: "controls" },
        choice(say("role"), roles.map((role) => [role, say(`role-${role}`)]), game.role, (role) => {
          Object.assign(game, { role, working: true });
          deal();
        }),
        choice(say("squares"), sizes.map((n) => [n, n]), game.squares, (squares) => {
          game.squares = squares;
          deal();
        }),
        tools),
      make("div", { class: "table-top" }, labelled, make("div", { class: "reckoning" }, outcome,
        make("table", {}, caption, head, body),
        make("div", { class: "controls" }, make("label", {}, working, say("working"))))));

    const state = () => game.heads.reduce((sum, isHeads, square) => (isHeads ? sum ^ square : sum), 0);
    const rightSquare = () => (game.role === "second" ? game.key : state() ^ game.key);
    /** @param {number} place */
    const count = (place) => game.heads.filter((isHeads, square) => isHeads && square & place).length;
    /** @param {number} place */
    const way = (place) => (place >= game.columns ? "of-rows" : "of-columns");

    function verdict() {
      if (game.picked === undefined) return "";
      return game.picked === rightSquare() ? "won" : "lost";
    }

    /** @param {Start} start */
    function deal({ heads, key } = {}) {
      const bits = Math.log2(game.squares);
      game.columns = 2 ** Math.ceil(bits / 2);
      game.places = range(bits).map((i) => game.squares >> (i + 1));
      game.heads = range(game.squares).map((square) => heads?.includes(square) ?? below(8) < 3);
      game.key = game.role === "second" ? state() : key ?? below(game.squares);
      layOut();
      startRound();
    }

    function startRound() {
      Object.assign(game, { lit: 0, picked: undefined, working: game.working && game.role === "explore" });
      draw();
    }

    function newBoard() {
      deal();
      reveal(labelled, outcome);
    }

    function tryAgain() {
      const tried = game.picked ?? 0;
      startRound();
      reveal(outcome, labelled);
      focus(tried); // since the button is gone
    }

    function layOut() {
      const rows = game.squares / game.columns;
      labelled.style.setProperty("--columns", String(game.columns));
      labelled.style.setProperty("--rows", String(rows));
      across.replaceChildren(...range(game.columns).map((column) => make("span", {}, `+${column}`)));
      down.replaceChildren(...range(rows).map((line) => make("span", {}, line * game.columns)));
      cells = range(game.squares).map((square) => {
        const cell = button("", (event) => press(square, event), { tabindex: square ? -1 : 0, "data-square": square });
        cell.onkeydown = (event) => walk(square, event);
        return cell;
      });
      grid.replaceChildren(...cells);
      const lamps = game.places.map((place) => make("th", { scope: "col", class: way(place) },
        button(place, () => light(place), { "data-place": place, "aria-label": say("region-button", { place }) })));
      const [first, last] = ["region", "square"].map((name) => make("th", { scope: "col" }, say(name)));
      head.replaceChildren(make("tr", {}, first, ...lamps, last));
    }

    /** @param {number} place */
    function light(place) {
      game.lit = game.lit === place ? 0 : place;
      draw();
    }

    /** @type {(square: number, event: MouseEvent) => void} */
    function press(square, event) {
      focus(square);
      if (verdict()) return;
      if (game.role !== "explore") Object.assign(game, { picked: square, working: true });
      else if (game.tool === "hide") game.key = square;
      else game.heads[square] = !game.heads[square];
      draw();
      if (!verdict()) return;
      lastStep = event;
      reveal(outcome);
    }

    /**
     * The board is one stop for the Tab key, and the arrow keys move within it.
     * @param {number} square
     */
    function focus(square) {
      for (const [i, cell] of cells.entries()) cell.tabIndex = i === square ? 0 : -1;
      cells[square].focus({ preventScroll: true });
    }

    /** @type {(from: number, event: KeyboardEvent) => void} */
    function walk(from, event) {
      const stride = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -game.columns, ArrowDown: game.columns }[event.key];
      if (!stride || event.altKey || event.metaKey) return; // with those, an arrow is the browser's Back
      event.preventDefault();
      const to = cells[from + stride] ? from + stride : from;
      focus(to);
      reveal(cells[to]);
    }

    function draw() {
      drawCoins();
      outlineRegion(game.lit);
      drawWorking();
      tools.hidden = game.role !== "explore";
      retry.hidden = verdict() !== "lost";
      const read = game.role === "first" ? state() ^ (game.picked ?? 0) : state();
      const task = game.role === "explore" && rightSquare() === 0 ? "explore-same" : game.role;
      status.className = verdict();
      status.textContent = say(verdict() ? `${game.role}-${verdict()}` : task, { state: read, key: game.key, flip: rightSquare() });
    }

    // A wrong coin stays as it was, so that the counts can be checked against the board.
    function drawCoins() {
      const flipped = game.role === "first" && verdict() === "won" ? game.picked : undefined;
      const right = verdict() ? rightSquare() : undefined;
      for (const [square, cell] of cells.entries()) {
        const heads = game.heads[square] !== (square === flipped);
        const marks = Object.entries({
          key: square === game.key && (game.role !== "second" || verdict()),
          lit: square & game.lit,
          correct: square === right,
          wrong: square === game.picked && square !== right,
        }).filter(([, holds]) => holds).map(([mark]) => mark);
        cell.className = [...marks, heads ? "heads" : "tails"].join(" ");
        cell.replaceChildren(make("small", {}, square), " ", make("b", {}, say(heads ? "heads-letter" : "tails-letter")));
        cell.title = [say(heads ? "is-heads" : "is-tails", { square }), ...marks.map((mark) => say(`is-${mark}`))].join(", ");
      }
    }

    /**
     * A region is every other run of whole rows, or of whole columns.
     * @param {number} place
     */
    function outlineRegion(place) {
      const ofRows = way(place) === "of-rows";
      const [run, lines] = ofRows ? [place / game.columns, game.squares / game.columns] : [place, game.columns];
      labelled.className = `board ${way(place)}`;
      bands.replaceChildren(...range(place ? lines / run / 2 : 0).map((i) => {
        const band = make("div");
        band.style[ofRows ? "gridRow" : "gridColumn"] = `${(2 * i + 1) * run + 1} / span ${run}`;
        return band;
      }));
    }

    function drawWorking() {
      for (const lamp of head.querySelectorAll("button")) {
        lamp.setAttribute("aria-pressed", String(Number(lamp.dataset.place) === game.lit));
      }
      /** @type {(n: number, known: boolean) => Child[]} */
      const digits = (n, known) => [...game.places.map((place) => (n & place ? 1 : 0)), n].map((digit) => (known ? digit : "?"));
      body.replaceChildren(
        row("heads", say("heads"), [...game.places.map(count), "–"]),
        row("state", say("state"), digits(state(), game.working)));
      if (game.role !== "second") {
        body.append(row("key", say("key"), digits(game.key, true)), row("flip", say("xor"), digits(rightSquare(), game.working)));
      }
      caption.textContent = say(game.role === "first" && verdict() ? "before-flip" : "light");
      working.checked = game.working;
    }

    deal(settings.start);
  }

  /** @type {(root: HTMLElement, settings: CardSettings, say: Say) => void} */
  function cards(root, settings, say) {
    const stage = make("div", { class: "stage" });
    root.append(stage);
    /** @type {boolean[]} */
    let answers = [];

    /**
     * Focus moves to the new prompt, so that a screen reader says it.
     * @type {(text: string, exhibits: Node[], buttons: Node[]) => void}
     */
    function show(text, exhibits, buttons) {
      const begun = stage.hasChildNodes();
      // The page below stays where it is until the round is over.
      stage.style.minHeight = answers.length ? `${stage.offsetHeight}px` : "";
      const prompt = make("p", { class: "prompt", tabindex: -1 }, text);
      stage.replaceChildren(prompt, ...exhibits, make("div", { class: "controls" }, ...buttons));
      if (!begun) return;
      prompt.focus({ preventScroll: true });
      reveal(stage, prompt);
    }

    function invite() {
      answers = [];
      show(say("think", { max: settings.max }), [], [step(say("ready"), ask, { class: "primary" })]);
    }

    /** @param {boolean} yes */
    const answer = (yes) => step(say(yes ? "yes" : "no"), () => {
      answers.push(yes);
      ask();
    }, { class: "primary", "data-answer": yes });

    const back = () => step(say("back"), () => (answers.pop() === undefined ? invite() : ask()), { "data-do": "back" });
    const again = () => step(say("again"), invite, { "data-do": "again" });
    const keys = () => settings.cards.filter((_, i) => answers[i]).map((card) => card.key).reverse();
    const secret = () => keys().reduce((sum, key) => sum + key, 0) || settings.unprinted;

    function ask() {
      const card = settings.cards[answers.length];
      if (!card) return tell();
      show(say("ask", { card: answers.length + 1, cards: settings.cards.length }),
        [make("ul", { class: "numbers" }, ...card.numbers.map((number) => make("li", {}, number)))], [answer(true), answer(false), back()]);
    }

    function tell() {
      const number = secret();
      if (number < 1 || number > settings.max) return show(say("slip", { max: settings.max }), [], [again(), back()]);
      show(say("told", { number }), [], [step(say("how"), explain, { class: "primary" }), again(), back()]);
    }

    function explain() {
      /** @param {(card: {key: number}, i: number) => Child} cell */
      const backwards = (cell) => settings.cards.map(cell).reverse();
      const table = make("table", {}, make("tbody", {},
        row("first", say("first-number"), backwards((card) => card.key)),
        row("said", say("you-said"), backwards((_, i) => say(answers[i] ? "yes" : "no"))),
        row("binary", say("binary"), backwards((_, i) => Number(answers[i])))));
      show(say(keys().length ? "because" : "because-none", { sum: keys().join(" + "), number: secret() }), [table], [again()]);
    }

    invite();
  }

  for (const root of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-play][hidden]"))) {
    /** @type {BoardSettings & CardSettings & {words: Record<string, string>}} */
    const settings = JSON.parse(root.dataset.settings ?? "");
    /** @type {Say} */
    const say = (name, values = {}) => settings.words[name].replace(/\{(\w+)\}/g, (whole, key) => String(values[key] ?? whole));
    root.append(make("p", { class: "pill play-title" }, say(`${root.dataset.play}-title`)));
    (root.dataset.play === "board" ? board : cards)(root, settings, say);
    root.hidden = false;
  }
})();
