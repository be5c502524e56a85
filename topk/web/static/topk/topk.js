// Every page is complete without this file. It adds progress, changes in place, copying and suggestions.
"use strict";

const SUGGEST_DELAY_MS = 120;
const NOTICE_MS = 2000;

let shownAddress = location.search;

/** Listens on the document, so that it also covers elements that have yet to arrive. */
function on(type, selector, handle) {
  const listener = (event) => {
    const element = event.target.closest?.(selector);
    if (element) handle(element, event);
  };
  document.addEventListener(type, listener, true);
}

function create(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}

/** Replaces one part of this page with the same part of the page that a link leads to, or else follows the link. */
async function loadPart(link, id) {
  const html = await fetch(link.href).then((response) => response.text(), () => "");
  const part = new DOMParser().parseFromString(html, "text/html").getElementById(id);
  if (part) document.getElementById(id).replaceChildren(...part.childNodes);
  else location.assign(link.href);
  return Boolean(part);
}

// Progress. The server ends each step with <step-end>, so the step is whole when the parser gets here.

customElements.define("step-end", class extends HTMLElement {
  connectedCallback() {
    const step = this.parentElement;
    const preview = step.querySelector("template");
    if (preview) document.querySelector(".preview").replaceChildren(preview.content);
    const { source } = step.dataset;
    const earlier = source && [...step.parentElement.children].find((other) => other.dataset.source === source);
    if (earlier && earlier !== step) {
      earlier.className = step.className || "settled";
      earlier.textContent = step.textContent;
      step.remove();
    }
  }
});

// Tables

function markOverflow(box) {
  box.classList.toggle("scrolled", box.scrollLeft > 0);
  box.classList.toggle("more-to-the-right", box.scrollWidth - box.clientWidth - box.scrollLeft > 2);
}

const overflowWatcher = new ResizeObserver((entries) => entries.forEach((entry) => markOverflow(entry.target)));

function prepareTables() {
  for (const box of document.querySelectorAll(".table-scroll")) overflowWatcher.observe(box);
  for (const button of document.querySelectorAll("[data-copy]")) button.hidden = !navigator.clipboard;
  for (const toggle of document.querySelectorAll("#pictures")) toggle.checked = picturesWanted();
}

on("scroll", ".table-scroll", markOverflow);

// Sorting, units and more rows change the answer where it stands, so that the page does not jump.

on("click", ".answer [data-in-place]", async (link, event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const table = () => document.querySelector("#list .ranked");
  const rows = () => table()?.tBodies[0].rows ?? [];
  const seen = rows().length;
  const scrolled = table()?.parentElement.scrollLeft;
  if (!(await loadPart(link, "answer"))) return;
  history.pushState(null, "", link.href);
  shownAddress = location.search;
  prepareTables();
  table()?.parentElement.scrollTo(scrolled, 0);
  const { inPlace } = link.dataset;
  const firstNew = inPlace === "more" && rows()[seen] && Object.assign(rows()[seen], { tabIndex: -1 });
  (firstNew || document.querySelector(`[data-in-place="${CSS.escape(inPlace)}"]`))?.focus({ preventScroll: true });
});

addEventListener("popstate", () => location.search !== shownAddress && location.reload());

// Copying, as tab-separated text, which a spreadsheet takes as cells

on("click", "[data-copy]", async (button) => {
  const text = fetch(button.dataset.copy).then(async (response) => {
    if (!response.ok) throw new Error(response.statusText);
    return new Blob([await response.text()], { type: "text/plain" });
  });
  // Safari lets a page write only during the click, so the clipboard gets a promise of the text.
  const copied = navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);
  button.textContent = await copied.then(() => "Copied", () => "Not copied: reload the page");
  setTimeout(() => (button.textContent = "Copy"), NOTICE_MS);
});

// Pictures. The choice is applied before any is parsed, so with pictures off none is requested.

function picturesWanted() {
  return !document.cookie.split("; ").includes("pictures=off");
}

document.documentElement.classList.toggle("no-pictures", !picturesWanted());

on("change", "#pictures", (toggle) => {
  document.cookie = `pictures=off; path=/; samesite=lax; max-age=${toggle.checked ? 0 : 365 * 24 * 3600}`;
  document.documentElement.classList.toggle("no-pictures", !toggle.checked);
});
on("error", ".thumb img, .original img", (picture) => picture.remove());

// Suggestions while typing, as an ARIA combobox

function offerSuggestions(form) {
  const input = form.elements.q;
  const list = create("ul", { id: "suggestions", className: "suggestions", role: "listbox", ariaLabel: "Suggestions" });
  let timer;

  function highlight(option) {
    for (const other of list.children) other.ariaSelected = String(other === option);
    if (option) input.setAttribute("aria-activedescendant", option.id);
    else input.removeAttribute("aria-activedescendant");
  }

  function show(titles) {
    list.replaceChildren(...titles.map((title, i) => create("li", { id: `suggestion-${i}`, role: "option", textContent: title })));
    list.hidden = !titles.length;
    input.ariaExpanded = String(!list.hidden);
    highlight(null);
  }

  async function lookUp() {
    const address = `${form.dataset.suggest}?${new URLSearchParams({ q: input.value })}`;
    const [asked, titles] = await fetch(address).then((response) => response.json()).catch(() => []);
    if (asked === input.value && document.activeElement === input) show(titles);
  }

  Object.assign(input, { role: "combobox", ariaAutoComplete: "list" }).setAttribute("aria-controls", list.id);
  input.after(list);
  show([]);
  input.addEventListener("blur", () => show([]));
  input.addEventListener("input", () => {
    highlight(null);
    clearTimeout(timer);
    timer = setTimeout(lookUp, SUGGEST_DELAY_MS);
  });
  input.addEventListener("keydown", (event) => {
    if (list.hidden) return;
    const current = list.querySelector('[aria-selected="true"]');
    if (event.key === "Enter" && current) input.value = current.textContent;
    if (event.key === "ArrowDown") highlight(current ? current.nextElementSibling : list.firstElementChild);
    else if (event.key === "ArrowUp") highlight(current ? current.previousElementSibling : list.lastElementChild);
    else if (event.key === "Escape") show([]);
    else return;
    event.preventDefault();
  });
  list.addEventListener("mousedown", (event) => event.preventDefault()); // or the input's blur would close the list
  list.addEventListener("click", ({ target }) => {
    if (target.role !== "option") return;
    input.value = target.textContent;
    form.requestSubmit();
  });
}

// Forms and panels

on("change", '.masthead [name="strict"]', ({ form }) => form.elements.q.value && form.requestSubmit());
// Back shows the page as it was left, with a switch already thrown or the next question typed.
addEventListener("pageshow", ({ persisted }) => persisted && document.querySelectorAll(".masthead form, .chips").forEach((form) => form.reset()));
on("input", ".chips", (form) => form.classList.add("edited"));
on("change", ".chips select", ({ form }) => form.requestSubmit());
on("focus", "#embed textarea", (code) => code.select());
on("change", "[data-max-bytes]", (input) => {
  input.setCustomValidity(input.files[0]?.size > input.dataset.maxBytes ? input.dataset.tooLarge : "");
  input.reportValidity();
});
on("click", 'a[href="#why"]', () => (document.getElementById("why").open = true));
on("click", "#locator a", (link, event) => {
  event.preventDefault();
  loadPart(link, "locator");
});

document.addEventListener("DOMContentLoaded", () => {
  if (document.querySelector(".answer")) document.querySelector(".progress")?.remove();
  prepareTables();
  document.querySelectorAll("[data-suggest]").forEach(offerSuggestions);
  // Reloading or sharing a refreshed answer should not refresh it again.
  const address = new URL(location);
  if (address.searchParams.has("refresh")) {
    address.searchParams.delete("refresh");
    history.replaceState(null, "", address);
    shownAddress = location.search;
  }
});
