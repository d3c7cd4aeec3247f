// The figures that a reader can play with. Each is a hidden element with data-play and data-settings.
(() => {
  "use strict";

  const make = (tag, properties = {}, ...children) => {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(properties)) {
      if (name.startsWith("on")) element[name] = value;
      else element.setAttribute(name, value);
    }
    element.append(...children);
    return element;
  };
  const button = (text, onclick, more = {}) => make("button", { type: "button", onclick, ...more }, text);
  const below = (limit) => Math.floor(Math.random() * limit);
  const range = (length) => Array.from({ length }, (_, i) => i);

  let groups = 0;
  function choice(legend, options, chosen, choose) {
    const name = `play-${groups++}`;
    return make("fieldset", {}, make("legend", {}, legend), ...options.map(([value, text]) => {
      const input = make("input", { type: "radio", name, value, onchange: () => choose(value) });
      input.checked = value === chosen;
      return make("label", {}, input, text);
    }));
  }

  const row = (name, head, cells) =>
    make("tr", { "data-row": name }, make("th", { scope: "row" }, head), ...cells.map((cell) => make("td", {}, cell)));

  function board(root, settings, say) {
    const game = { squares: settings.squares, role: "explore", tool: "flip", working: true };
    const grid = make("div", { class: "coins", role: "group", "aria-label": say("board"), onkeydown: walk });
    // The labels and the outlines repeat what each square's own name says.
    const [across, down, bands] = ["across", "down", "bands"].map((name) => make("div", { class: name, "aria-hidden": true }));
    const labelled = make("div", { class: "board" }, across, down, grid, bands);
    const [head, body] = [make("thead"), make("tbody")];
    const status = make("p", { role: "status" });
    const tools = choice(say("tool"), [["flip", say("tool-flip")], ["hide", say("tool-hide")]], game.tool, (tool) => { game.tool = tool; });
    const working = make("input", { type: "checkbox", onchange: () => { game.working = working.checked; draw(); } });
    const sizes = [...new Set([2, 4, 16, 64, settings.squares])].sort((a, b) => a - b);
    const roles = ["explore", "first", "second"].map((role) => [role, say(`role-${role}`)]);
    root.append(
      make("div", { class: "controls" },
        choice(say("role"), roles, game.role, (role) => { game.role = role; game.working = role === "explore"; deal(); }),
        choice(say("squares"), sizes.map((n) => [n, n]), game.squares, (n) => { game.squares = n; deal(); }), tools),
      status,
      make("div", { class: "table-top" }, labelled, make("div", {},
        make("table", {}, make("caption", {}, say("light")), head, body),
        make("div", { class: "controls" }, make("label", {}, working, say("working")), button(say("new-board"), deal)))));

    const state = () => game.heads.reduce((sum, isHeads, square) => (isHeads ? sum ^ square : sum), 0);
    const count = (place) => game.heads.filter((isHeads, square) => isHeads && square & place).length;
    const way = (place) => (place >= game.columns ? "of-rows" : "of-columns");

    // A region is every other run of whole rows, or of whole columns.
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

    function deal() {
      const bits = Math.log2(game.squares);
      game.columns = 2 ** Math.ceil(bits / 2);
      game.places = range(bits).map((i) => game.squares >> (i + 1));
      game.heads = range(game.squares).map(() => below(8) < 3);
      game.key = game.role === "second" ? state() : below(game.squares);
      Object.assign(game, { lit: 0, verdict: "", picked: -1 });
      labelled.style.setProperty("--columns", game.columns);
      labelled.style.setProperty("--rows", game.squares / game.columns);
      across.replaceChildren(...range(game.columns).map((column) => make("span", {}, `+${column}`)));
      down.replaceChildren(...range(game.squares / game.columns).map((line) => make("span", {}, line * game.columns)));
      grid.replaceChildren(...range(game.squares).map((square) =>
        button("", () => press(square), { tabindex: square ? -1 : 0, "data-square": square })));
      const lamps = game.places.map((place) => make("th", { scope: "col", class: way(place) },
        button(place, () => { game.lit = game.lit === place ? 0 : place; draw(); }, { "data-place": place, "aria-label": say("region-button", { place }) })));
      head.replaceChildren(make("tr", {}, make("th", { scope: "col" }, say("region")), ...lamps, make("th", { scope: "col" }, say("square"))));
      draw();
    }

    function press(square) {
      focus(square);
      if (game.verdict) return;
      const right = state() ^ game.key;
      if (game.role === "explore" && game.tool === "hide") game.key = square;
      else if (game.role !== "second") game.heads[square] = !game.heads[square];
      if (game.role !== "explore") {
        const won = square === (game.role === "first" ? right : game.key);
        game.verdict = say(`${game.role}-${won ? "won" : "lost"}`, { state: state(), key: game.key, flip: right });
        Object.assign(game, { picked: square, working: true });
      }
      draw();
    }

    // The board is one stop for the Tab key, and the arrow keys move within it.
    function focus(square) {
      for (const [i, cell] of [...grid.children].entries()) cell.tabIndex = i === square ? 0 : -1;
      grid.children[square].focus({ preventScroll: true });
    }

    function walk(event) {
      const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -game.columns, ArrowDown: game.columns }[event.key];
      if (!step) return;
      event.preventDefault();
      const next = Number(event.target.dataset.square) + step;
      if (next >= 0 && next < game.squares) focus(next);
    }

    function draw() {
      const keyShown = game.role !== "second" || game.verdict !== "";
      for (const [square, cell] of [...grid.children].entries()) {
        const marks = { heads: game.heads[square], key: keyShown && square === game.key, lit: (square & game.lit) > 0, picked: square === game.picked };
        cell.className = Object.keys(marks).filter((mark) => marks[mark]).join(" ");
        cell.replaceChildren(make("small", {}, square), " ", make("b", {}, say(marks.heads ? "heads-letter" : "tails-letter")));
        cell.title = [say(marks.heads ? "is-heads" : "is-tails", { square }), marks.key && say("is-key"), marks.lit && say("is-lit")].filter(Boolean).join(", ");
      }
      outlineRegion(game.lit);
      for (const lamp of head.querySelectorAll("button")) lamp.setAttribute("aria-pressed", Number(lamp.dataset.place) === game.lit);
      const digits = (n, known) => [...game.places.map((place) => (n & place ? 1 : 0)), n].map((digit) => (known ? digit : "?"));
      body.replaceChildren(
        row("heads", say("heads"), [...game.places.map(count), "–"]),
        row("state", say("state"), digits(state(), game.working)),
        ...(game.role === "second" ? [] : [row("key", say("key"), digits(game.key, true)), row("flip", say("xor"), digits(state() ^ game.key, game.working))]));
      tools.hidden = game.role !== "explore";
      working.checked = game.working;
      const facts = { state: state(), key: game.key, flip: state() ^ game.key };
      status.textContent = game.verdict || say(game.role === "explore" && facts.flip === 0 ? "explore-same" : game.role, facts);
    }

    deal();
  }

  function cards(root, settings, say) {
    const stage = make("div", { class: "stage" });
    root.append(stage);
    let answers = [];

    // Focus moves to the new prompt, so that a screen reader says it.
    function show(prompt, ...rest) {
      const hadFocus = root.contains(document.activeElement);
      stage.replaceChildren(make("p", { class: "prompt", tabindex: -1 }, prompt), ...rest);
      if (hadFocus) stage.firstChild.focus({ preventScroll: true });
    }
    const buttons = (...all) => make("div", { class: "controls" }, ...all);

    function invite() {
      answers = [];
      show(say("think", { max: settings.max }), buttons(button(say("ready"), ask, { class: "primary" })));
    }

    function ask() {
      const card = settings.cards[answers.length];
      if (!card) return tell(false);
      const answer = (yes) => button(say(yes ? "yes" : "no"), () => { answers.push(yes); ask(); }, { class: "primary", "data-answer": yes });
      show(say("ask", { card: answers.length + 1, cards: settings.cards.length }),
        make("ul", { class: "numbers" }, ...card.numbers.map((number) => make("li", {}, number))), buttons(answer(true), answer(false)));
    }

    function tell(how) {
      const keys = settings.cards.filter((_, i) => answers[i]).map((card) => card.key).reverse();
      const number = keys.reduce((sum, key) => sum + key, 0) || settings.unprinted;
      const again = button(say("again"), invite);
      if (number < 1 || number > settings.max) return show(say("slip", { max: settings.max }), buttons(again));
      if (!how) return show(say("told", { number }), buttons(button(say("how"), () => tell(true), { class: "primary" }), again));
      const backwards = (cell) => settings.cards.map(cell).reverse();
      show(keys.length ? say("because", { sum: keys.join(" + "), number }) : say("because-none", { number }),
        make("div", { class: "scroll", tabindex: 0 }, make("table", {}, make("tbody", {},
          row("first", say("first-number"), backwards((card) => card.key)),
          row("said", say("you-said"), backwards((_, i) => say(answers[i] ? "yes" : "no"))),
          row("binary", say("binary"), backwards((_, i) => Number(answers[i])))))),
        buttons(again));
    }

    invite();
  }

  for (const root of document.querySelectorAll("[data-play]")) {
    const settings = JSON.parse(root.dataset.settings);
    const say = (name, values = {}) => settings.words[name].replace(/\{(\w+)\}/g, (whole, key) => values[key] ?? whole);
    root.append(make("p", { class: "pill play-title" }, say(`${root.dataset.play}-title`)));
    ({ board, cards })[root.dataset.play](root, settings, say);
    root.hidden = false;
  }
})();
