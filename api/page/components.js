// The components that the viewer and the recorder share. Log text is inserted only as text nodes.
"use strict";

const $ = (id) => document.getElementById(id);

function populateElement(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else element.setAttribute(name, value);
  }
  element.append(...children.flat(2).filter((child) => child || child === 0));
  return element;
}

const createElement = (tag, attributes = {}, ...children) => populateElement(document.createElement(tag), attributes, children);
const createSvgElement = (tag, attributes, ...children) =>
  populateElement(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
const renderBadge = (verdict) => createElement("span", { class: `badge ${verdict}` }, verdict);

function renderEdit({ line, delete_count: deleteCount, insert }) {
  const lines = deleteCount > 1 ? `lines ${line} to ${line + deleteCount - 1}` : `line ${line}`;
  if (!insert.length) return createElement("span", {}, ` Delete ${lines}.`);
  return createElement("span", {}, deleteCount ? ` Replace ${lines} with:` : ` Insert before ${lines}:`, createElement("code", {}, insert.join("\n")));
}

const renderSuggestion = ({ message, edits }) => createElement("li", {}, message, edits.map(renderEdit));

function renderFinding(finding) {
  return createElement("div", { class: `finding ${finding.severity}` },
    createElement("b", {}, finding.line ? `Line ${finding.line}: ` : "", finding.message), " ", finding.required,
    finding.suggestions?.length > 0 && createElement("ol", { class: "suggestions", "aria-label": "Suggestions" }, finding.suggestions.map(renderSuggestion)),
    createElement("small", {}, [finding.rule, finding.reference].filter(Boolean).join(" · ")));
}

const SHARED_ZONE_TITLES = {
  lineup: "Line-Up", nemesis: "Nemesis", heroes: "Super Heroes", crisis: "Crisis", main: "Main deck",
  kick: "Kicks", weakness: "Weaknesses", reward: "Rewards", "under-crisis": "Under the Crisis",
  "held-back": "Held back", destroyed: "Destroyed",
};
const PLAYER_ZONE_TITLES = { play: "In play", hand: "Hand", deck: "Deck", discard: "Discard", under: "Under", score: "Score pile" };
const TOP_CARD_ZONES = ["nemesis", "heroes", "crisis"];
const COUNT_ONLY_ZONES = ["main", "kick", "weakness", "reward"];

/** `size` is null if the log has not given it. */
function renderZone(title, cards, size) {
  const counts = new Map();
  for (const card of cards) counts.set(card, (counts.get(card) ?? 0) + 1);
  const cardElements = [...counts].map(([card, count]) =>
    createElement("span", { class: card === "?" ? "card unseen" : "card" }, count > 1 ? `${count} ` : "", card === "?" ? "unknown" : card));
  return (size ?? cards.length) > 0 && createElement("div", { class: "pile" }, createElement("span", {}, size === null ? title : `${title} (${size})`), createElement("div", {}, cardElements));
}

function renderTable(table) {
  const { zones } = table;
  const getVisibleCards = (zone) =>
    !TOP_CARD_ZONES.includes(zone) ? zones[zone] : table.face_down_stacks.includes(zone) ? ["?"] : zones[zone].slice(0, 1);
  const getSize = (zone) => table.unknown_sizes?.includes(zone) ? null : zones[zone].length;
  const status = table.over ? "The game is over"
    : table.active !== null ? `Turn ${table.turn || "?"}: ${table.active}, ${table.power ?? "unknown"} Power`
    : table.turn ? `After turn ${table.turn}` : table.power === null ? "The table is unknown" : "Before the first turn";
  const sizes = COUNT_ONLY_ZONES.filter(getSize).map((zone) => `${SHARED_ZONE_TITLES[zone]} ${zones[zone].length}`);
  return createElement("div", { class: "table" },
    createElement("h2", {}, status),
    createElement("small", {}, table.active !== null && table.power_sum), createElement("small", {}, sizes.join(" · ")),
    Object.entries(SHARED_ZONE_TITLES).filter(([zone]) => !COUNT_ONLY_ZONES.includes(zone))
      .map(([zone, title]) => renderZone(title, getVisibleCards(zone), getSize(zone))),
    table.players.map((name, seat) => createElement("section", { class: `seat seat-${seat % 5}` },
      createElement("h3", {}, `${name} as ${table.characters[seat].join(" and ")}`, table.face_down.includes(name) && " (face down)"),
      Object.entries(PLAYER_ZONE_TITLES).map(([zoneKind, title]) => renderZone(title, zones[`${zoneKind}:${seat}`], getSize(`${zoneKind}:${seat}`))))));
}
