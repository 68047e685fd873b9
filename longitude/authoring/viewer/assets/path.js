// The path through the graph: patient, facts, what they are joined to, documents, answer.

const MOST_IN_A_NODE = 2;
// The line that names a fact already has these, or they say nothing about the patient.
const UNSAID = ["recorded", "coded", "reach", "low", "high", "panel", "action", "dose", "unit", "route", "frequency", "as needed", "result"];

function quote(sheet, facts) {
  const spans = mentionsIn(sheet).filter((span) => facts.includes(span[0]));
  const distinct = new Map(spans.map(([, start, end]) => [start, sheet.text.slice(start, end).trim()]));
  return [...distinct.values()].join(" ").replace(/\s+/g, " ");
}

function factNode(id) {
  const fact = data.facts[id];
  const fields = Object.entries(fact.fields).filter(([name]) => !UNSAID.includes(name) && !(name === "value" && fact.amount));
  return make("div", { class: "item" }, factLink(id), make("small", {}, [fact.kind, ...fields.map((field) => field.join(": "))].join(" · ")));
}

function joinedNode(step) {
  const concepts = new Map(step.facts.map((id) => [data.facts[id].concept, id]));
  const known = [...concepts].filter(([, id]) => relationsOf(id).length);
  const linked = new Map(step.facts.flatMap((id) => data.facts[id].links ?? []).map((each) => [each.join(), each]));
  const lines = [
    ...[...linked.values()].map(([edge, other]) => {
      const status = edge === "corrected by" && data.facts[other].fields.status;
      return make("div", { class: "item" }, make("small", {}, edge), factLink(other, status ? `${data.facts[other].fields.recorded}: ${status}` : undefined));
    }),
    ...known.flatMap(([concept, id]) =>
      relationsOf(id).map(([relation, others]) =>
        make("div", { class: "item" }, make("small", {}, known.length > 1 ? `${data.concepts[concept].name} ${relation}` : relation), others),
      ),
    ),
  ];
  return lines.length ? make("div", { class: "node" }, folded(lines, 3)) : make("div", { class: "wire" });
}

function documentNode(step, id) {
  const sheet = sheets.get(id);
  const words = quote(sheet, step.facts);
  const place = make("small", {}, `${sheet.day} · ${sheet.title} · ${id}`);
  return make("button", { class: "item quote", onclick: () => goTo(id, step.facts) }, place, words && make("q", {}, words));
}

function chain(step, ...end) {
  const heading = step.role !== "context" && make("h3", {}, badge(step), " ", step.title);
  const note = step.note && make("p", { class: "note" }, step.note);
  const documents = step.documents.map((id) => documentNode(step, id));
  return make(
    "div",
    { class: `chain ${step.role}` },
    make("div", { class: "node first" }, heading, note, folded(step.facts.map(factNode), MOST_IN_A_NODE)),
    joinedNode(step),
    documents.length ? make("div", { class: "node" }, folded(documents, MOST_IN_A_NODE)) : make("div", { class: "wire" }),
    end,
  );
}

function wrongTurn(step) {
  const end = step.answer === null ? make("small", {}, "Believing it changes nothing") : [make("small", {}, "Believing it gives"), make("strong", {}, step.answer)];
  return chain(step, make("div", { class: "node end" }, end));
}

function drawPath() {
  const having = (...roles) => steps.filter((step) => roles.includes(step.role));
  const columns = ["Patient", "Facts", "Concepts, related facts", "Documents, any one of which will do", "Answer"];
  const title = (words, legend) => make("h2", {}, words, " ", make("small", {}, legend));
  fill(
    byId("path"),
    make("div", { class: "columns", "aria-hidden": true }, columns.map((name) => make("span", {}, name))),
    make(
      "div",
      { id: "way" },
      make("div", { class: "node start" }, make("strong", {}, data.patient.name), make("small", {}, `${data.patient.sex}, born ${data.patient.born}`)),
      make("div", {}, having("hop").map((step) => chain(step))),
      make("div", { class: "node end" }, make("small", {}, "The answer"), make("strong", {}, data.path.answer)),
    ),
    title("Distractors", "Each does not count, for a reason that is also in the chart."),
    make("div", { id: "turns" }, having("distractor", "harmless").map(wrongTurn)),
    having("context").length > 0 && [
      title("Other planted facts", "The storyline's setting, and whatever else it planted that the answer does not rest on."),
      make("div", { id: "setting" }, folded(having("context").map((step) => chain(step)), 4)),
    ],
  );
}

drawPath();
