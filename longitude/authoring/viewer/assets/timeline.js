// The decade: one row for the documents, one for each hop and distractor, then results and drugs.

const [FIRST_RESULTS, FIRST_DRUGS] = [6, 12];
const firstDay = Date.parse(data.documents[0].day);
const lastDay = Date.parse(data.documents.at(-1).day);
// What happened before the chart begins is drawn at its edge.
const along = (day) => 100 * Math.min(1, Math.max(0, (Date.parse(day) - firstDay) / (lastDay - firstDay || 1)));
const between = (from, to) => ({ left: `${along(from)}%`, width: `${along(to) - along(from)}%` });
const planted = steps.filter((step) => ["hop", "distractor", "harmless"].includes(step.role) && step.documents.length);

function row(label, kind, ...marks) {
  const lane = make("div", { class: "lane" }, marks);
  lane.querySelector("button")?.setAttribute("tabindex", 0);
  arrowKeys(lane, "button");
  return make("div", { class: `row ${kind}` }, make("div", { class: "label" }, label), lane);
}

function point(kind, words, style, onclick, ...children) {
  return make("button", { class: kind, "aria-label": words, tabindex: -1, style, onclick }, children);
}

function newYears() {
  const [first, last] = [firstDay, lastDay].map((day) => new Date(day).getUTCFullYear());
  return Array.from({ length: last - first }, (_, n) => first + n + 1).map((year) => [year, { left: `${along(`${year}-01-01`)}%` }]);
}

function documentsRow() {
  const months = new Map();
  for (const sheet of data.documents) {
    const month = sheet.day.slice(0, 7);
    months.set(month, [...(months.get(month) ?? []), sheet]);
  }
  const most = Math.max(...[...months.values()].map((written) => written.length));
  const bars = [...months].map(([month, written]) => {
    const style = { left: `${along(`${month}-15`)}%`, height: `${15 + (75 * written.length) / most}%` };
    return point("month", `${month}: ${counted(written.length, "document")}`, style, () => goTo(written[0].id));
  });
  return row("Documents by month", "months", bars);
}

function stepRow(step) {
  const facts = step.facts.map((id) => data.facts[id]);
  const names = [...new Set(facts.map((fact) => [fact.fields.subject, fact.name].filter(Boolean).join(": ")))].join(", ");
  const days = step.documents.map((id) => sheets.get(id).day);
  const began = facts.map((fact) => fact.fields.start).filter((day) => day < days[0]).sort()[0];
  const marks = step.documents.map((id, n) => {
    const words = `${step.title}: ${names}. ${sheets.get(id).title}, ${days[n]}`;
    return point(`pin ${step.role}`, words, { left: `${along(days[n])}%` }, () => goTo(id, step.facts));
  });
  const since = began && make("span", { class: `since ${step.role}`, style: between(began, days[0]) });
  return row([badge(step), " ", make("span", { title: names }, names)], "step", since, marks);
}

function dot(track, event, top) {
  const step = stepOfFact.get(event.fact);
  const kind = ["dot", event.abnormal && "abnormal", event.void && "void", planted.includes(step) && `pin ${step.role}`];
  const words = `${planted.includes(step) ? `${step.title}: ` : ""}${track.name}, ${event.label}, ${event.day}`;
  const open = () => goTo(event.document, event.fact ? [event.fact] : []);
  return point(kind.filter(Boolean).join(" "), words, { left: `${along(event.day)}%`, top: `${top}%` }, open);
}

function resultRow(track) {
  const counting = track.events.filter((event) => !event.void);
  const values = (counting.length ? counting : track.events).map((event) => event.value);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  // Without a floor to the scale, noise in a steady result would look like a swing.
  const spread = Math.max(most - least, 0.15 * Math.abs(most)) || 1;
  const top = (value) => Math.min(92, Math.max(8, 50 - (66 * (value - (least + most) / 2)) / spread));
  const [upper, lower] = [top(track.high ?? Infinity), top(track.low ?? -Infinity)];
  const ranged = track.low !== null || track.high !== null;
  const points = counting.map((event) => `${along(event.day)},${top(event.value)}`);
  const extent = `${least === most ? least : `min ${least}, max ${most}`} ${track.unit}`;
  return row(
    [make("span", { title: track.name }, track.name), make("small", { title: extent }, extent)],
    "result",
    ranged && make("span", { class: "range", style: { top: `${upper}%`, height: `${lower - upper}%` } }),
    make("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true }, make("polyline", { points: points.join(" ") })),
    track.events.map((event) => dot(track, event, top(event.value))),
  );
}

function drugRow(track) {
  const courses = track.events.filter((event) => event.until);
  return row(
    make("span", { title: track.name }, track.name),
    "drug",
    courses.map((event) => make("span", { class: "course", style: between(event.day, event.until) })),
    track.events.map((event) => dot(track, event, 50)),
  );
}

const band = (title, legend, ...rows) =>
  make("div", { class: "band" }, make("h2", {}, title, " ", make("small", {}, legend)), rows);

function trackBand(title, legend, tracks, draw, first) {
  if (!tracks.length) return null;
  const marked = tracks.filter((track) => track.events.some((event) => planted.includes(stepOfFact.get(event.fact)))).length;
  const few = Math.max(first, marked);
  const rest = make("details", {}, make("summary", {}, `${tracks.length - few} more`));
  rest.addEventListener("toggle", () => rest.append(...tracks.slice(few).map(draw)), { once: true });
  return band(title, legend, tracks.slice(0, few).map(draw), tracks.length > few && rest);
}

function showTip({ target }) {
  const tip = byId("tip");
  tip.hidden = !target.matches(".lane button");
  if (tip.hidden) return;
  tip.textContent = target.getAttribute("aria-label");
  const box = target.getBoundingClientRect();
  const left = Math.min(box.left - tip.offsetWidth / 2, document.documentElement.clientWidth - tip.offsetWidth - 8);
  Object.assign(tip.style, { left: `${Math.max(8, left)}px`, top: `${box.top - tip.offsetHeight - 8}px` });
}

function drawTimeline() {
  const guides = planted.filter((step) => step.role === "hop").map((step) => sheets.get(step.documents[0]).day);
  const bars = data.path ? "A bar runs while the drug is listed." : "A bar runs from an order that is still active; stop dates are in the notes.";
  const grid = [
    newYears().map(([, style]) => make("span", { style })),
    guides.map((day) => make("span", { class: "hop", style: { left: `${along(day)}%` } })),
  ];
  const decade = make(
    "div",
    { id: "decade" },
    make("div", { id: "grid" }, grid),
    row("", "years", newYears().map(([year, style]) => make("span", { style }, String(year)))),
    documentsRow(),
    planted.length > 0 && band("Hops and distractors", "A mark is where the chart says it; a dashed line leads back to when it happened.", planted.map(stepRow)),
    trackBand("Results", "Shaded is the reference range. Red is outside it, and hollow does not count.", data.timeline.results, resultRow, FIRST_RESULTS),
    trackBand("Drugs", `A dot is an order, a change or a report. ${bars}`, data.timeline.drugs, drugRow, FIRST_DRUGS),
  );
  fill(byId("timeline"), decade);
  for (const event of ["pointerover", "focusin"]) decade.addEventListener(event, showTip);
  for (const event of ["pointerleave", "focusout"]) decade.addEventListener(event, () => (byId("tip").hidden = true));
}

drawTimeline();
