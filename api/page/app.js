// The served page's entry point: its two tabs, and its requests to the API.
"use strict";

const RULES_STORAGE_KEY = "dcverify-rules";
const RULE_FIELDS = ["ruleset", "packs"];

/** Restores the ruleset, the packs and Strict from `localStorage`, and saves each change. */
function persistRules() {
  const storedRules = JSON.parse(localStorage.getItem(RULES_STORAGE_KEY) ?? "{}");
  $("strict").checked = Boolean(storedRules.strict);
  for (const field of RULE_FIELDS) {
    const transfer = new DataTransfer();
    for (const [name, bytes] of storedRules[field] ?? []) transfer.items.add(new File([new Uint8Array(bytes)], name));
    $(field).files = transfer.files;
  }
  const serializeFile = async (file) => [file.name, [...new Uint8Array(await file.arrayBuffer())]];
  const saveRules = async () => {
    const rules = { strict: $("strict").checked };
    for (const field of RULE_FIELDS) rules[field] = await Promise.all([...$(field).files].map(serializeFile));
    try {
      localStorage.setItem(RULES_STORAGE_KEY, JSON.stringify(rules));
    } catch {
      localStorage.removeItem(RULES_STORAGE_KEY);
      $("audit-status").textContent = "These files are too big to keep: choose them again after a reload.";
    }
    handleLogChange();
  };
  for (const field of [...RULE_FIELDS, "strict"]) $(field).addEventListener("change", saveRules);
  $("default-rules").addEventListener("click", () => {
    for (const field of RULE_FIELDS) $(field).value = "";
    $("strict").checked = false;
    saveRules();
  });
}

async function postLogs(route, logs) {
  const body = new FormData();
  for (const log of logs) body.append("files", log);
  for (const field of RULE_FIELDS) for (const file of $(field).files) body.append(field, file);
  const response = await fetch(`v1/${route}?strict=${$("strict").checked}`, { method: "POST", body })
    .catch(() => { throw new Error("The server cannot be reached."); });
  const result = await response.json();
  if (!response.ok) throw new Error(result.detail);
  return result;
}

async function auditLogs(logs) {
  $("audit-status").textContent = "Auditing…";
  $("viewer").replaceChildren();
  try {
    showReplays($("viewer"), await postLogs("replay", logs));
    $("audit-status").textContent = "";
    $("intake").open = false;
  } catch (error) {
    $("audit-status").textContent = error.message;
  }
}

function showActiveTab() {
  const tab = location.hash === "#record" ? "record" : "audit";
  for (const name of ["audit", "record"]) {
    $(`${name}-tab`).hidden = name !== tab;
    document.querySelector(`a[href="#${name}"]`).setAttribute("aria-current", name === tab);
  }
}

function populateExamples(examples) {
  $("examples").append(...Object.keys(examples).map((name) => createElement("option", {}, name)));
  $("examples").addEventListener("change", ({ target: { value } }) => {
    if (value) auditLogs([new File([($("pasted").value = examples[value])], value)]);
  });
}

$("audit-form").addEventListener("submit", (event) => {
  event.preventDefault();
  auditLogs($("pasted").value.trim() ? [new File([$("pasted").value], "pasted")] : [...$("files").files]);
});
$("files").addEventListener("change", () => { $("pasted").value = ""; auditLogs([...$("files").files]); });
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  if (!event.dataTransfer.files.length || event.target.type === "file") return;
  event.preventDefault();
  location.hash = "audit";
  auditLogs([...event.dataTransfer.files]);
});
addEventListener("hashchange", showActiveTab);
showActiveTab();
persistRules();
startRecorder();
fetch("v1/contents").then((response) => response.json()).then((contents) => {
  populateExamples(contents.examples);
  populateSetupForm(contents);
});
