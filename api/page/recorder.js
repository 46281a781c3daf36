// Records a log during the game, and saves it in `localStorage` at each change.
"use strict";

const LOG_STORAGE_KEY = "dcverify-log";
const RETRY_DELAY_MS = 3000;
let latestRequestId = 0;
let legalLines = [];
let cardNames = [];

function setLogText(text) {
  $("log-text").value = text;
  $("log-text").scrollTop = $("log-text").scrollHeight;
  handleLogChange();
}

function handleLogChange() {
  const text = $("log-text").value;
  localStorage.setItem(LOG_STORAGE_KEY, text);
  $("setup").hidden = Boolean(text);
  $("recording").hidden = !text;
  if (text) auditRecordedLog(text, ++latestRequestId);
}

function addLine(line) {
  setLogText(`${$("log-text").value.trimEnd()}\n${/^turn\b/i.test(line) ? "\n" : ""}${line}\n`);
}

async function auditRecordedLog(text, requestId) {
  $("moves").inert = true;
  $("record-status").setAttribute("aria-busy", true);
  const log = [new File([text], "game.dclog")];
  const [result] = await Promise.allSettled([postLogs("live", log)]);
  if (requestId !== latestRequestId) return;
  const game = result.value?.report;
  legalLines = result.value?.moves ?? [];
  $("record-status").replaceChildren(createElement("div", {}, game
    ? [renderBadge(game.verdict), game.findings.toReversed().map(renderFinding)]
    : [renderBadge("unchecked"), ` ${result.reason.message} The log is kept here, so carry on.`]));
  $("record-status").setAttribute("aria-busy", false);
  $("moves").replaceChildren(...renderMoves(legalLines));
  $("moves").inert = false;
  $("live-table").replaceChildren(result.value?.table ? renderTable(result.value.table) : "");
  if (!game) setTimeout(() => requestId === latestRequestId && auditRecordedLog(text, requestId), RETRY_DELAY_MS);
}

function renderMoves(lines) {
  const renderButton = (line) => createElement("button", { type: "button", click: () => addLine(line) }, line);
  const groups = Map.groupBy(lines, (line) => line.match(/^(.+?: )?\S+/)[0]);
  return [...groups].map(([verb, group]) => group.length > 12
    ? createElement("details", {}, createElement("summary", {}, `${verb}… (${group.length})`), group.map(renderButton))
    : createElement("div", {}, group.map(renderButton)));
}

/** Suggests whole lines from `getLines`, and card names for the text after `prefixPattern`. */
function enableCompletion(input, list, getLines, prefixPattern) {
  input.addEventListener("input", () => {
    const inputText = input.value, prefix = inputText.match(prefixPattern)?.[0], query = inputText.slice(prefix?.length).toLowerCase();
    const cards = prefix === undefined || !query ? [] : cardNames.filter((name) => ` ${name}`.toLowerCase().replaceAll("-", " ").includes(` ${query.replaceAll("-", " ")}`));
    const matchingLines = getLines().filter((line) => line.toLowerCase().startsWith(inputText.toLowerCase()));
    const completions = new Set([...matchingLines, ...cards.map((name) => prefix + name)]);
    list.replaceChildren(...[...completions].slice(0, 20).map((value) => createElement("option", { value })));
  });
}

function populateSetupForm({ sets, modes, options }) {
  cardNames = [...new Set(Object.values(sets).flatMap((set) => set.cards))].sort();
  const characters = [...new Set(Object.values(sets).flatMap((set) => set.characters))];
  const renderCheckbox = (name) => createElement("label", {}, createElement("input", { type: "checkbox", value: name, ...(name === "base" && { checked: "" }) }), ` ${name}`);
  const addSeat = () => {
    const seat = $("seats").children.length;
    const selects = ["Character", "Second Character"].map((label, characterIndex) => {
      const select = createElement("select", { "aria-label": `${label} ${seat + 1}` }, characters.map((name) => createElement("option", {}, name)));
      select.selectedIndex = seat + 2 * characterIndex;
      return select;
    });
    $("seats").append(createElement("div", { class: "row" }, createElement("input", { "aria-label": `Player ${seat + 1}`, placeholder: `Player ${seat + 1}` }), selects));
    showSecondCharacters();
  };
  $("mode").append(...modes.map((mode) => createElement("option", {}, mode)));
  $("sets").append(...Object.keys(sets).map(renderCheckbox));
  $("options").append(...options.map(renderCheckbox));
  for (const id of ["mode", "options"]) $(id).addEventListener("change", selectRequiredSets);
  $("mode").addEventListener("change", showSecondCharacters);
  $("add-seat").addEventListener("click", addSeat);
  addSeat();
  addSeat();
}

function showSecondCharacters() {
  for (const row of $("seats").children) row.lastChild.hidden = $("mode").value !== "two-heroes";
}

const getCheckedValues = (id) => [...$(id).querySelectorAll(":checked")].map((box) => box.value);

/** A deal requested without sets contains those that its mode and options require. */
async function selectRequiredSets() {
  const body = JSON.stringify({ mode: $("mode").value, options: getCheckedValues("options") });
  const response = await fetch("v1/setup/deal", { method: "POST", body, headers: { "Content-Type": "application/json" } });
  const requiredSets = (await response.json()).header?.match(/^Sets: (.*)/m)[1].split(", ") ?? [];
  for (const box of $("sets").querySelectorAll("input")) box.checked ||= requiredSets.includes(box.value);
}

function buildHeader() {
  const formatName = (name) => (/^[\p{L}\p{N} ]+$/u.test(name) ? name : JSON.stringify(name));
  const players = [...$("seats").children].map((row) => [...row.children].filter((field) => !field.hidden).map((field) => field.value.trim()))
    .filter(([name]) => name).map(([name, ...characters]) => ["Player", `${formatName(name)} as ${characters.join(" and ")}`]);
  const fields = [["Format", 1], ["Sets", getCheckedValues("sets").join(", ")], ["Mode", $("mode").value], ["Options", getCheckedValues("options").join(", ")], ...players, ["Line-Up", $("lineup").value]];
  return fields.filter(([, value]) => value).map(([key, value]) => `${key}: ${value}\n`).join("");
}

function startRecorder() {
  const addSubmitHandler = (id, handler) => $(id).addEventListener("submit", (event) => { event.preventDefault(); handler(); });
  addSubmitHandler("setup", () => { setLogText(buildHeader()); $("line").focus(); });
  addSubmitHandler("typing", () => { if ($("line").value.trim()) addLine($("line").value.trim()); $("line").value = ""; });
  enableCompletion($("line"), $("completions"), () => legalLines, /^(.*, *|(.+?: )?\S+ +)(\d+ +)?/);
  enableCompletion($("lineup"), $("lineup-names"), () => [], /^(.*, *)?(\d+ +)?/);
  $("log-text").addEventListener("input", () => $("log-text").value && handleLogChange());
  $("undo").addEventListener("click", () => setLogText($("log-text").value.trimEnd().replace(/[^\n]*$/, "")));
  $("new-game").addEventListener("click", () => confirm("Discard this log? Download it first to keep it.") && setLogText(""));
  $("download").addEventListener("click", () =>
    createElement("a", { href: URL.createObjectURL(new Blob([$("log-text").value])), download: "game.dclog" }).click());
  addEventListener("storage", (event) => event.key === LOG_STORAGE_KEY && setLogText(event.newValue ?? ""));
  setLogText(localStorage.getItem(LOG_STORAGE_KEY) ?? "");
}
