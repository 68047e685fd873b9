// What every view needs. The scripts of a page are joined into one module, with this one first.

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const sheets = new Map(data.documents.map((sheet) => [sheet.id, sheet]));

// A blind page has no steps, so nothing in it is marked.
const steps = data.path?.steps ?? [];
const stepOfFact = new Map(steps.flatMap((step) => step.facts.map((fact) => [fact, step])));

// Strings become text nodes, and nothing in the page is ever parsed as HTML.
function make(tag, attributes = {}, ...children) {
  const drawn = tag === "svg" || tag === "polyline";
  const node = drawn ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name === "style") Object.assign(node.style, value);
    else if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== undefined) node.setAttribute(name, value);
  }
  fill(node, ...children);
  return node;
}

function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter(Boolean));
}

const counted = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
const badge = (step) => make("span", { class: `badge ${step.role}`, title: step.title }, step.mark);

// Makes a run of controls one stop for Tab, within which the arrow keys move.
function arrowKeys(container, selector, moved = () => {}) {
  container.addEventListener("keydown", (event) => {
    const items = [...container.querySelectorAll(selector)];
    const at = items.indexOf(event.target);
    const targets = { ArrowLeft: at - 1, ArrowUp: at - 1, ArrowRight: at + 1, ArrowDown: at + 1, Home: 0, End: items.length - 1 };
    const next = items[targets[event.key]];
    if (at < 0 || !next || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    items[at].tabIndex = -1;
    next.tabIndex = 0;
    next.focus();
    moved(next);
  });
}

function showTab(name) {
  for (const tab of byId("tabs").children) {
    const panel = tab.getAttribute("aria-controls");
    tab.setAttribute("aria-selected", panel === name);
    tab.tabIndex = panel === name ? 0 : -1;
    byId(panel).hidden = panel !== name;
  }
  byId("tip").hidden = true;
  byId(name).dispatchEvent(new Event("shown"));
}

for (const tab of byId("tabs").children) tab.addEventListener("click", () => showTab(tab.getAttribute("aria-controls")));
arrowKeys(byId("tabs"), "button", (tab) => tab.click());
showTab("timeline");
