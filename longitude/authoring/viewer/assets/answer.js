// The form of a blind page. It saves one line of a predictions file, and keeps a draft in the browser.

const UNDETERMINED = "cannot be determined";
const DRAFT = `longitude ${data.id}`;
const { fields, none_if: noneIf } = data.form;
const capitalized = (words) => words[0].toUpperCase() + words.slice(1);

const verdicts = [["given", "My answer is below"], noneIf && ["none", `None: ${noneIf}`], [UNDETERMINED, "Cannot be determined"]]
  .filter(Boolean)
  .map(([value, words]) => make("label", {}, make("input", { type: "radio", name: "verdict", value }), words));
const radios = verdicts.map((label) => label.firstChild);
const verdict = () => radios.find((radio) => radio.checked).value;

const inputs = fields.map(({ kind }) => {
  if (kind === "yes_no") return make("select", {}, ["", "yes", "no"].map((value) => make("option", { value }, value)));
  return kind === "list" ? make("textarea", { rows: 3 }) : make("input", { type: "text", autocomplete: "off" });
});
const tick = make("input", { type: "checkbox", id: "tick" });

function valueOf({ kind }, n) {
  const typed = inputs[n].value.trim();
  if (kind === "list") return typed.split("\n").map((line) => line.trim()).filter(Boolean);
  // Anything more than digits, such as a unit or a fraction, is left for the scorer to read.
  return kind === "number" && /^-?\d{1,15}(\.\d+)?$/.test(typed) ? Number(typed) : typed;
}

const citedSheets = () => data.documents.filter((sheet) => chart.cited.has(sheet.id));
const blank = () => verdict() === "given" && inputs.find((_, n) => valueOf(fields[n], n) === "");

function line() {
  const values = fields.map(valueOf);
  const given = fields[0].name === null ? values[0] : Object.fromEntries(fields.map((field, n) => [field.name, values[n]]));
  const reply = { answer: verdict() === "given" ? given : verdict(), evidence: citedSheets().map((sheet) => sheet.id) };
  return `${JSON.stringify({ id: data.id, response: JSON.stringify(reply) })}\n`;
}

function drawAnswer() {
  byId("fields").disabled = verdict() !== "given";
  byId("line").value = blank() ? "" : line();
  tick.checked = chart.cited.has(chart.sheet.id);
  chart.listed.forEach((sheet, n) => byId("list").children[n].classList.toggle("cited", chart.cited.has(sheet.id)));
  const cited = citedSheets().map((sheet) => {
    const remove = () => {
      cite(sheet, false);
      byId("save").focus();
    };
    return make(
      "li",
      {},
      make("button", { class: "link", onclick: () => goTo(sheet.id) }, `${sheet.day} ${sheet.title}`),
      make("button", { class: "remove", "aria-label": `Remove ${sheet.day} ${sheet.title}`, onclick: remove }, "×"),
    );
  });
  fill(byId("cited"), cited.length ? cited : make("li", { class: "quiet" }, "In the chart, tick each document that your answer rests on."));
}

function changed() {
  drawAnswer();
  byId("saved").textContent = "";
  try {
    localStorage.setItem(DRAFT, JSON.stringify({ verdict: verdict(), typed: inputs.map((input) => input.value), cited: [...chart.cited] }));
  } catch {
    // A sandboxed frame has no storage, and the form works without it.
  }
}

function cite(sheet, cited) {
  if (cited) chart.cited.add(sheet.id);
  else chart.cited.delete(sheet.id);
  changed();
}

function restore({ verdict: kept, typed = [], cited = [] }) {
  (radios.find((radio) => radio.value === kept) ?? radios[0]).checked = true;
  inputs.forEach((input, n) => (input.value = typed[n] ?? ""));
  chart.cited = new Set(cited);
}

function save() {
  if (blank()) {
    byId("saved").textContent = "Fill in each part of the answer, or choose that it cannot be determined.";
    blank().focus();
    return;
  }
  const [href, download] = [URL.createObjectURL(new Blob([line()], { type: "application/x-ndjson" })), `${data.id}.jsonl`];
  make("a", { href, download }).click();
  // A frame may forbid downloads, and does so silently.
  const framed = window.top !== window;
  byId("copy").open ||= framed;
  byId("saved").textContent = `Look for ${download} in your downloads.${framed ? " If it is not there, copy the line below." : ""}`;
}

fill(byId("verdicts"), verdicts);
fill(
  byId("fields"),
  fields.map((field, n) => {
    const hint = capitalized(field.hint.replace(/^a string, /, "")) + (field.kind === "list" ? ". One a line." : "");
    return make("label", {}, capitalized(field.name?.replaceAll("_", " ") ?? "answer"), field.kind !== "yes_no" && make("small", {}, hint), inputs[n]);
  }),
);
byId("badges").after(make("label", { id: "citing" }, tick, "Evidence"));
addFilter("Ticked as evidence", (sheet) => chart.cited.has(sheet.id), 1);

tick.addEventListener("change", () => cite(chart.sheet, tick.checked));
byId("chart").addEventListener("opened", () => (tick.checked = chart.cited.has(chart.sheet.id)));
byId("answer").addEventListener("input", changed);
byId("save").addEventListener("click", save);
byId("clear").addEventListener("click", () => {
  restore({});
  changed();
});
try {
  restore(JSON.parse(localStorage.getItem(DRAFT)) ?? {});
} catch {
  restore({});
}
drawAnswer();
