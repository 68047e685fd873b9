// The panel beside the chart: the fact that a sentence states, and where that fact came from.

const MAKERS = { rule: "the rule", storyline: "the storyline", import: "import from an", hand: "hand" };
const MOST_PLACES = 6;

const statedIn = new Map();
for (const sheet of data.documents) {
  for (const fact of new Set(mentionsIn(sheet).map((span) => span[0]))) {
    if (statedIn.has(fact)) statedIn.get(fact).push(sheet);
    else statedIn.set(fact, [sheet]);
  }
}

const link = (onclick, ...children) => make("button", { class: "link", onclick }, children);
const pairs = (rows) => make("dl", {}, rows.filter(Boolean).map(([term, value]) => [make("dt", {}, term), make("dd", {}, value)]));
const factWords = (id) => [data.facts[id].name, data.facts[id].amount].filter(Boolean).join(": ");
const factLink = (id, words = factWords(id)) => link(() => goTo((statedIn.get(id)?.[0] ?? chart.sheet).id, [id]), words);
const relationsOf = (id) => data.concepts[data.facts[id].concept]?.relations ?? [];
const linksOf = (id) => (data.facts[id].links ?? []).map(([edge, other]) => [edge, factLink(other)]);

// The first few, and the rest on request.
function folded(items, few) {
  if (items.length <= few + 1) return items;
  return [items.slice(0, few), make("details", {}, make("summary", {}, `${items.length - few} more`), items.slice(few))];
}

function factCard(id) {
  const fact = data.facts[id];
  const step = stepOfFact.get(id);
  const places = (statedIn.get(id) ?? []).map((sheet) => make("p", {}, link(() => goTo(sheet.id, [id]), `${sheet.day} ${sheet.title}`)));
  const related = [...relationsOf(id), ...linksOf(id)];
  const leads = step?.role === "harmless" ? "Believing it changes nothing." : step?.answer && `Believing it gives: ${step.answer}.`;
  return make(
    "div",
    { class: "card" },
    make("p", { class: "quiet" }, step && [badge(step), " "], `${fact.kind} ${id}`),
    make("h2", {}, factWords(id)),
    [step?.note, leads].map((words) => words && make("p", { class: "note" }, words)),
    pairs(Object.entries(fact.fields)),
    related.length > 0 && [make("h3", {}, "In the graph"), pairs(related)],
    make("h3", {}, "Provenance"),
    pairs([
      ["made by", `${MAKERS[fact.by]} ${fact.source ?? ""}`.trim()],
      fact.file && ["file", fact.file],
      fact.resource && ["resource", fact.resource],
      ...(fact.follows ?? []).map((earlier) => ["follows from", factLink(earlier)]),
    ]),
    make("h3", {}, places.length ? `Stated in ${counted(places.length, "document")}` : "No document states it"),
    folded(places, MOST_PLACES),
  );
}

function choose(facts) {
  const said = [...byId("text").querySelectorAll(".said")];
  for (const span of said) span.classList.toggle("chosen", span.dataset.facts.split(" ").some((id) => facts.includes(id)));
  const close = () => {
    choose([]);
    byId("text").querySelector("[tabindex='0']")?.focus();
  };
  byId("fact").classList.toggle("empty", !facts.length);
  byId("fact").scrollTop = 0;
  if (facts.length) fill(byId("fact"), make("button", { id: "close", onclick: close }, "Close"), facts.map(factCard));
  else fill(byId("fact"), make("p", { class: "quiet" }, "Click a sentence to see the fact that it states, and what made that fact. Hops are green, and distractors orange."));
}

function makeTabStop(span) {
  byId("text").querySelector("[tabindex='0']")?.setAttribute("tabindex", -1);
  span?.setAttribute("tabindex", 0);
}

function chooseSentence({ target }) {
  const span = target.closest(".said");
  if (!span) return;
  makeTabStop(span);
  choose(span.dataset.facts.split(" "));
}

byId("chart").addEventListener("opened", () => {
  makeTabStop(byId("text").querySelector(".hop, .distractor, .harmless") ?? byId("text").querySelector(".said"));
  choose([]);
});
byId("chart").addEventListener("chosen", ({ detail: facts }) => {
  const here = facts.filter((id) => statedIn.get(id)?.includes(chart.sheet) ?? true);
  choose(here);
  const span = byId("text").querySelector(".chosen");
  if (!span) return;
  makeTabStop(span);
  reveal(byId("text"), span);
  span.focus();
});
byId("text").addEventListener("click", chooseSentence);
byId("text").addEventListener("keydown", (event) => {
  if (!["Enter", " "].includes(event.key) || !event.target.matches(".said")) return;
  event.preventDefault();
  chooseSentence(event);
});
arrowKeys(byId("text"), ".said");
byId("chart").addEventListener("keydown", ({ key, target }) => key === "Escape" && target.id !== "search" && byId("close")?.click());

const playing = (...roles) => (sheet) => stepsIn(sheet).some((step) => roles.includes(step.role));
addFilter("Evidence", playing("hop"), 1);
addFilter("Distractors", playing("distractor", "harmless"), 2);
addFilter("Decoys", playing("decoy"), 3);
