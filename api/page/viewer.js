// A game's verdict, its log with the findings marked, the table at any line, and charts.
"use strict";

function showReplays(root, { games, rules }) {
  const gameContainer = createElement("div");
  const showGame = (index) => gameContainer.replaceChildren(renderGame(games[index]));
  const gameSelect = createElement("select", { "aria-label": "Game", change: () => showGame(gameSelect.selectedIndex) },
    games.map(({ report }) => createElement("option", {}, `${report.verdict}: ${report.label || report.source}`)));
  const rulesCaption = `Judged by ${rules.ruleset ?? "the default rules"}, digest ${rules.digest}.`;
  root.replaceChildren(createElement("div", {}, games.length > 1 && gameSelect, gameContainer, createElement("small", {}, rulesCaption)));
  if (games.length) showGame(0);
}

function renderGame({ report, text, frames }) {
  const scores = report.players.map((name, seat) => `${name} ${report.scores[seat] ?? "?"}`).join(", ");
  const result = report.team_result ? `Team ${report.team_result}` : report.finished ? scores : "Unfinished";
  const heading = createElement("h2", { class: "verdict" }, renderBadge(report.verdict), " ", report.label || report.source,
    frames.length > 0 && createElement("small", {}, `${result}; to turn ${report.turns}`));
  if (!frames.length) return createElement("div", { class: "panel" }, heading, report.findings.map(renderFinding));

  const firstLine = report.line, lastLine = firstLine + text.length - 1, { findings } = report;
  const table = createElement("div"), findingsPanel = createElement("div", { role: "status" });
  const rows = text.map((line, index) =>
    createElement("div", { class: "line", "data-line": firstLine + index, click: () => selectLine(firstLine + index) }, line));
  for (const finding of findings.toReversed()) rows[finding.line - firstLine]?.classList.add(finding.severity);
  let currentLine = firstLine, highlightedRows = [];

  function selectLine(line) {
    currentLine = Math.min(lastLine, Math.max(firstLine, line));
    const lineFindings = findings.filter((finding) => finding.line === currentLine), row = rows[currentLine - firstLine];
    for (const highlightedRow of highlightedRows) highlightedRow.classList.remove("current", "because");
    highlightedRows = lineFindings.flatMap((finding) => finding.because).map((cited) => rows[cited.line - firstLine]).filter(Boolean);
    for (const cited of highlightedRows) cited.classList.add("because");
    highlightedRows.push(row);
    row.classList.add("current");
    log.scrollTop = row.offsetTop - log.clientHeight * 0.7;
    findingsPanel.replaceChildren(...lineFindings.map(renderFinding));
    const previousTables = frames.filter((frame) => frame.line <= currentLine).map((frame) => frame.table);
    table.replaceChildren(renderTable({ ...previousTables.at(-1), zones: Object.assign({}, ...previousTables.map((previous) => previous.zones)) }));
  }

  const keyBindings = [
    ["ArrowLeft", "‹ Finding", () => selectLine(findings.findLast((finding) => finding.line < currentLine)?.line ?? currentLine)],
    ["ArrowUp", "↑", () => selectLine(currentLine - 1)],
    ["ArrowDown", "↓", () => selectLine(currentLine + 1)],
    ["ArrowRight", "Finding ›", () => selectLine(findings.find((finding) => finding.line > currentLine)?.line ?? currentLine)],
  ];
  const keydown = (event) => {
    const binding = keyBindings.find(([key]) => key === event.key);
    if (binding) { event.preventDefault(); binding[2](); }
  };
  const log = createElement("div", { class: "log", tabindex: 0, role: "group", "aria-label": "The log; arrow keys step through it", keydown }, rows);
  const largestShortfall = findings.filter((finding) => finding.shortfall).toSorted((a, b) => b.shortfall - a.shortfall)[0];
  const initialFinding = findings.find((finding) => finding.severity === "violation") ?? largestShortfall ?? findings[0];
  requestAnimationFrame(() => { selectLine(initialFinding?.line ?? firstLine); log.focus({ preventScroll: true }); });
  return createElement("div", {}, heading, createElement("div", { class: "columns" },
    createElement("div", { class: "panel" },
      createElement("div", { class: "row" }, keyBindings.map(([key, label, click]) => createElement("button", { click, title: key.replace("Arrow", "Key: "), "aria-keyshortcuts": key }, label))),
      log, findingsPanel, renderCharts(report.players, frames)),
    createElement("div", { class: "panel" }, table)));
}

function renderCharts(players, frames) {
  const vp = players.map(() => new Map()), power = players.map(() => new Map());
  let previousPower = 0;
  for (const { table, scores } of frames) {
    scores?.forEach((score, seat) => score !== null && vp[seat].set(table.turn, score));
    const powerByTurn = power[players.indexOf(table.active)];
    if (table.power === null) powerByTurn?.delete(table.turn);
    else powerByTurn?.set(table.turn, powerByTurn.has(table.turn) ? powerByTurn.get(table.turn) + Math.max(0, table.power - previousPower) : table.power);
    previousPower = table.power;
  }
  return createElement("div", { class: "charts" }, renderChart("VP", vp), renderChart("Power made", power),
    createElement("small", {}, players.map((name, seat) => createElement("span", { class: `key seat-${seat % 5}` }, `● ${name} `))));
}

function renderChart(title, series) {
  const points = series.flatMap((seatSeries) => [...seatSeries]);
  if (!points.length) return null;
  const turns = points.map(([turn]) => turn), values = points.map(([, value]) => value);
  const [start, end, low, high] = [Math.min(...turns), Math.max(...turns), Math.min(0, ...values), Math.max(1, ...values)];
  const formatPoint = ([turn, value]) => `${24 + (210 * (turn - start)) / (end - start || 1)},${92 - (70 * (value - low)) / (high - low)}`;
  return createSvgElement("svg", { viewBox: "0 0 240 110", role: "img", "aria-label": `${title} by turn` },
    createSvgElement("text", { x: 24, y: 12 }, `${title}, turns ${start} to ${end}`),
    createSvgElement("text", { x: 0, y: 26 }, high), createSvgElement("text", { x: 0, y: 95 }, low),
    createSvgElement("path", { d: "M24,20 V92 H236", class: "axis" }),
    series.map((seatSeries, seat) => seatSeries.size > 0 &&
      createSvgElement("path", { class: `seat-${seat % 5}`, d: `M${[...seatSeries].map(formatPoint).join(" L")} h0` })));
}
