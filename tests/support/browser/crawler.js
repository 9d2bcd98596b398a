// The crawler's eyes. It runs before the page's own scripts; crawler.py calls it.
(() => {
  const CONTROLS = `button, a[href], input, select, textarea, summary, label:has([type=file]),
    [role=button], [role=link], [role=checkbox], [role=switch], [role=tab], [role=menuitem]`;
  const CHOSEN = ["aria-pressed", "aria-selected", "aria-checked"];
  /** Attributes that change with focus or with work in hand, or that only scripts read. */
  const UNSEEN = /^(tabindex|aria-busy|inert|data-.*)$/;
  /** The milliseconds without a change after which the page is at rest. */
  const STILL = 60;

  if (sessionStorage.restart) {
    const stored = JSON.parse(sessionStorage.restart);
    sessionStorage.clear();
    localStorage.clear();
    Object.assign(localStorage, stored);
  }

  const { setTimeout, fetch } = window;
  const pause = () => new Promise((resume) => setTimeout(resume, 15));
  let [requests, changedAt] = [0, 0];
  let [before, signalled] = ["", false];

  window.fetch = (...request) => {
    requests += 1;
    return fetch(...request).finally(() => {
      requests -= 1;
      changedAt = performance.now();
    });
  };

  // A page that is being replaced never comes to rest.
  addEventListener("beforeunload", () => (requests = Infinity));

  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(() => (changedAt = performance.now())).observe(document, everything);

  // While a control is judged, older timers wait, so that their ticking is not taken for its effect.
  let [timers, heldUpTo] = [0, 0];
  const held = new Map();
  for (const kind of ["Timeout", "Interval"]) {
    const [set, clear] = [window[`set${kind}`], window[`clear${kind}`]];
    window[`set${kind}`] = (work, delay) => {
      const number = ++timers;
      const id = set(() => (number <= heldUpTo ? held.set(id, work) : work()), delay);
      return id;
    };
    window[`clear${kind}`] = (id) => {
      held.delete(id);
      clear(id);
    };
  }

  // Two effects leave the document as it was: a copy, and the browser's bubble at a faulty field.
  addEventListener("copy", () => (signalled = true));
  addEventListener("invalid", ({ target }) => (signalled ||= target.checkVisibility()), true);

  const topmost = () => [...document.querySelectorAll("dialog:modal")].at(-1) ?? document;

  /** Disabled, or already so: the chosen one of several, or a link to this very address. */
  function exempt(control) {
    const fellows = [...control.parentElement.children];
    const chosen = (state) =>
      control.getAttribute(state) === "true" &&
      fellows.some((fellow) => fellow.getAttribute(state) === "false");
    return (
      control.matches(":disabled, [aria-disabled=true], [readonly], [type=radio]:checked") ||
      CHOSEN.some(chosen) ||
      control.href === location.href
    );
  }

  /** The start of its label, without the numbers and remarks that change in play. */
  function nameOf(control) {
    const labelled = control.labels?.[0] ?? control;
    const texts = document.createNodeIterator(labelled, NodeFilter.SHOW_TEXT, (text) =>
      text.data.trim() ? NodeFilter.FILTER_ACCEPT : NodeFilter.FILTER_SKIP,
    );
    const label = control.ariaLabel ?? texts.nextNode()?.data ?? "";
    const words = label.trim().split(/[,;:]/)[0].replace(/\d+/g, "#");
    const kind = control.localName === "input" ? control.type : control.localName;
    const dialog = control.closest("dialog");
    // One keypad serves a new deal and each correction.
    if (control.closest("[data-keypad]")) return `keypad > ${kind} "${words}"`;
    const frame = dialog ? dialog.querySelector("h1, h2, h3")?.textContent : "header";
    return `${control.closest("dialog, header") ? `${frame} > ` : ""}${kind} "${words}"`;
  }

  function usable() {
    const [found, counts] = [new Map(), {}];
    for (const control of topmost().querySelectorAll(CONTROLS)) {
      const name = nameOf(control);
      counts[name] = (counts[name] ?? 0) + 1;
      if (control.checkVisibility({ visibilityProperty: true }) && !exempt(control))
        found.set(counts[name] > 1 ? `${name} ${counts[name]}` : name, control);
    }
    return found;
  }

  function look(node = document.documentElement) {
    if (node.nodeType === Node.TEXT_NODE) return node.data.trim();
    if (!node.checkVisibility?.() && !(node.style && getComputedStyle(node).display === "contents"))
      return "";
    const attributes = [...node.attributes].filter(({ name }) => !UNSEEN.test(name));
    const state = [node.localName, node.checked, node.value, Math.round(node.scrollTop)];
    const inside = [...node.childNodes].map((child) => look(child)).join("");
    return `<${state} ${attributes.map(({ name, value }) => `${name}=${value}`)}>${inside}`;
  }

  /** Short animations are cut shorter. The page's guard against hasty taps is one of them. */
  function busy() {
    for (const animation of document.getAnimations())
      if (animation.effect.getComputedTiming().endTime < 1000) animation.finish();
    const working = requests > 0 || document.querySelector("[aria-busy=true], [data-guarded]");
    return working || performance.now() < changedAt + STILL;
  }

  async function calm() {
    // Long enough for the first hint, which may have to compile the expert.
    const deadline = performance.now() + 200_000;
    while (busy()) {
      if (performance.now() > deadline) throw new Error("the page never comes to rest");
      await pause();
    }
  }

  /** Where a finger reaches it: cards overlap, so the middle may belong to another. */
  function pointOn(control) {
    const { left, top, width, height } = control.getClientRects()[0];
    return [0.5, 0.2, 0.8]
      .flatMap((across) => [0.5, 0.2].map((down) => [left + across * width, top + down * height]))
      .find((point) => control.contains(document.elementFromPoint(...point)));
  }

  window.crawler = {
    async survey() {
      await calm();
      return {
        controls: [...usable().keys()],
        address: location.pathname,
        language: document.documentElement.lang,
        move: document.querySelector("[data-move]")?.dataset.move,
        dialog: topmost() !== document,
      };
    },

    /** Brings a control into view and notes how the page looks. Null if it does not turn up. */
    async aim(name, patience) {
      const deadline = performance.now() + patience;
      while (!usable().has(name) && performance.now() < deadline) await pause();
      await calm();
      const control = usable().get(name);
      if (!control) return null;
      control.scrollIntoView({ block: "center", behavior: "instant" });
      this.control = control;
      [before, signalled, heldUpTo] = [location.href + look(), false, timers];
      return { type: control.type, point: pointOn(control) };
    },

    /** Whether the page has come to rest looking different. */
    async changed(patience) {
      const deadline = performance.now() + patience;
      changedAt = performance.now();
      do {
        await pause();
        await calm();
        if (signalled || location.href + look() !== before) return true;
      } while (performance.now() < deadline);
      return false;
    },

    /** Puts back a card that was chosen, so that the next control meets the scene's own choice. */
    async putBack() {
      if (!this.control?.matches("[data-card][aria-pressed=true]")) return;
      this.control.click();
      await calm();
    },

    release() {
      heldUpTo = 0;
      for (const work of held.values()) work();
      held.clear();
    },
  };
})();
