// The chart: a list that search and a filter narrow, and one document open beside it.
// It sends "opened" when a document is drawn, and "chosen" with the facts that were asked for.

const chart = { sheet: data.documents.at(-1), listed: [], pattern: null, filters: new Map(), cited: new Set() };
const announce = (name, detail) => byId("chart").dispatchEvent(new CustomEvent(name, { detail }));
const stepsIn = (sheet) => steps.filter((step) => step.role !== "context" && step.documents.includes(sheet.id));
const mentionsIn = (sheet) => data.mentions?.[sheet.id] ?? [];

function addFilter(label, passes, position) {
  chart.filters.set(label, passes);
  byId("filter").add(make("option", { value: label }, label), position);
}

function snippet(sheet) {
  const at = sheet.text.search(chart.pattern);
  const [hit] = sheet.text.slice(at).match(chart.pattern);
  // Spreading a string splits it between characters, where slicing could split one in two.
  const before = [...sheet.text.slice(Math.max(0, at - 60), at)].slice(-18).join("");
  return make("span", { class: "snippet" }, `…${before}`, make("mark", {}, hit), sheet.text.slice(at + hit.length, at + hit.length + 120));
}

function entry(sheet) {
  return make(
    "button",
    { "data-id": sheet.id, class: chart.cited.has(sheet.id) ? "cited" : undefined, tabindex: -1 },
    make("span", { class: "title" }, sheet.title, " ", stepsIn(sheet).map(badge)),
    make("small", {}, `${sheet.day} · ${sheet.author}`),
    chart.pattern && snippet(sheet),
  );
}

function drawList() {
  const words = byId("search").value.trim();
  // Lower-casing the text instead would change its length, and so move every span.
  chart.pattern = words ? new RegExp(words.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replace(/\s+/g, "\\s+"), "giu") : null;
  const passes = chart.filters.get(byId("filter").value);
  chart.listed = data.documents.filter((sheet) => passes(sheet) && (!words || sheet.text.search(chart.pattern) >= 0));
  const all = counted(data.documents.length, "document");
  byId("found").textContent = chart.listed.length === data.documents.length ? all : `${chart.listed.length.toLocaleString("en")} of ${all}`;
  byId("list").classList.toggle("searched", Boolean(words));
  fill(byId("list"), chart.listed.map(entry));
}

const entryOf = (sheet) => byId("list").children[chart.listed.indexOf(sheet)];

// The text is cut wherever a statement or a match begins or ends, since the two may overlap.
function drawText() {
  const { text } = chart.sheet;
  const spans = mentionsIn(chart.sheet);
  const hits = chart.pattern ? [...text.matchAll(chart.pattern)].map((hit) => [hit.index, hit.index + hit[0].length]) : [];
  const pieces = (from, to, cuts) => {
    const inside = [...new Set([from, to, ...cuts.filter((cut) => from < cut && cut < to)])].sort((a, b) => a - b);
    return inside.slice(1).map((end, n) => [inside[n], end]);
  };
  const searched = (from, to) =>
    pieces(from, to, hits.flat()).map(([start, end]) =>
      hits.some((hit) => hit[0] <= start && end <= hit[1]) ? make("mark", {}, text.slice(start, end)) : text.slice(start, end),
    );
  const statements = pieces(0, text.length, spans.flatMap((span) => span.slice(1))).map(([start, end]) => {
    const facts = spans.filter((span) => span[1] <= start && end <= span[2]).map((span) => span[0]);
    if (!facts.length) return searched(start, end);
    const step = steps.find((each) => facts.some((fact) => stepOfFact.get(fact) === each));
    const attributes = { class: `said ${step?.role ?? ""}`, role: "button", tabindex: -1, "data-facts": facts.join(" ") };
    return make("span", attributes, searched(start, end));
  });
  fill(byId("text"), statements);
}

function neighbor(direction) {
  const here = data.documents.indexOf(chart.sheet);
  const listed = new Set(chart.listed);
  const onward = direction > 0 ? data.documents.slice(here + 1) : data.documents.slice(0, here).reverse();
  return onward.find((sheet) => listed.has(sheet));
}

// Scrolls a pane and not the page, which in a notebook is someone else's.
function reveal(pane, node) {
  if (!node) return;
  const [outer, inner] = [pane, node].map((each) => each.getBoundingClientRect());
  if (inner.top < outer.top || inner.bottom > outer.bottom) pane.scrollTop += inner.top - outer.top - outer.height / 3;
}

function open(sheet) {
  chart.sheet = sheet;
  for (const old of byId("list").querySelectorAll("[tabindex='0'], [aria-current]")) {
    old.tabIndex = -1;
    old.removeAttribute("aria-current");
  }
  entryOf(sheet)?.setAttribute("aria-current", true);
  (entryOf(sheet) ?? byId("list").firstChild)?.setAttribute("tabindex", 0);
  reveal(byId("list"), entryOf(sheet));
  fill(byId("heading"), sheet.title, " ", make("small", {}, `${sheet.day} · ${sheet.id}`));
  const neutral = data.path?.neutral.includes(sheet.id) && { role: "context", mark: "neutral", title: "Citing it neither helps nor harms" };
  fill(byId("badges"), [...stepsIn(sheet), neutral].filter(Boolean).map(badge));
  byId("earlier").setAttribute("aria-disabled", !neighbor(-1));
  byId("later").setAttribute("aria-disabled", !neighbor(1));
  drawText();
  byId("text").scrollTop = 0;
  reveal(byId("text"), byId("text").querySelector("mark") ?? byId("text").querySelector(".hop, .distractor, .harmless"));
  announce("opened");
}

// Opens a document from another view, at the words that state one of these facts.
function goTo(id, facts = []) {
  chart.sheet = sheets.get(id);
  if (!chart.listed.includes(chart.sheet)) {
    byId("search").value = "";
    byId("filter").selectedIndex = 0;
    drawList();
  }
  showTab("chart");
  open(chart.sheet);
  byId("heading").focus();
  announce("chosen", facts);
}

function narrow() {
  drawList();
  open(chart.listed.includes(chart.sheet) ? chart.sheet : (chart.listed[0] ?? chart.sheet));
}

addFilter("All documents", () => true);
for (const title of [...new Set(data.documents.map((sheet) => sheet.title))].sort()) addFilter(title, (sheet) => sheet.title === title);

byId("chart").addEventListener("shown", () => (byId("found").textContent ? reveal(byId("list"), entryOf(chart.sheet)) : narrow()));
byId("search").addEventListener("input", narrow);
byId("search").addEventListener("keydown", (event) => {
  const next = event.key === "Enter" && (event.shiftKey ? (neighbor(-1) ?? chart.listed.at(-1)) : (neighbor(1) ?? chart.listed[0]));
  if (next) open(next);
});
byId("filter").addEventListener("change", narrow);
byId("list").addEventListener("click", ({ target }) => target.closest("button") && open(sheets.get(target.closest("button").dataset.id)));
arrowKeys(byId("list"), "button", (button) => button.click());
for (const [id, direction] of [["earlier", -1], ["later", 1]]) byId(id).addEventListener("click", () => neighbor(direction) && open(neighbor(direction)));
document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target.matches("textarea, [type=text], [type=search]")) return;
  event.preventDefault();
  showTab("chart");
  byId("search").select();
  byId("search").focus();
});
