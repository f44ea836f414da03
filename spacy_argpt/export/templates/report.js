"use strict";

// The table grows by this many rows at a time: laying out thousands takes seconds.
const PAGE_SIZE = 200;

const $ = (selector) => document.querySelector(selector);
const $$ = (selector) => [...document.querySelectorAll(selector)];
const title = document.title;
const rows = $$("tbody tr").map((element) => ({
  element,
  link: element.querySelector("a"),
  cells: [...element.cells].map((cell) => cell.textContent.trim()),
}));
const byHash = new Map(rows.map((row) => [row.link.getAttribute("href"), row]));
let matchingRows = rows;
let limit = PAGE_SIZE;
let current;

function renderTable(count = limit) {
  const shown = matchingRows.slice(0, count);
  $("tbody").replaceChildren();
  for (const row of shown) $("tbody").append(row.element);
  $("#count").textContent = `Showing ${shown.length} of ${matchingRows.length}.`;
  $("#more").hidden = shown.length === matchingRows.length;
}

function filterRows() {
  const query = $("#search").value.trim().toLowerCase();
  matchingRows = rows.filter((row) => row.cells.join(" ").toLowerCase().includes(query));
  renderTable();
}

function sortBy(header) {
  const sign = header.ariaSort === "ascending" ? -1 : 1;
  for (const other of $$("thead th")) other.ariaSort = null;
  header.ariaSort = sign > 0 ? "ascending" : "descending";
  const getCell = (row) => row.cells[header.cellIndex];
  const compare = rows.every((row) => isFinite(getCell(row)))
    ? (a, b) => a - b
    : new Intl.Collator(undefined, { numeric: true }).compare;
  // Empty cells come last in either direction.
  rows.sort((a, b) => !getCell(a) - !getCell(b) || sign * compare(getCell(a), getCell(b)));
  filterRows();
}

function renderEssays(selectedRows) {
  $("#pages").innerHTML = selectedRows.map((row) => $(row.link.hash).textContent).join("");
  $("#class").hidden = selectedRows.length > 0;
  $("#essay").hidden = selectedRows.length === 0;
}

function showCurrentView() {
  const previous = current;
  current = byHash.get(location.hash);
  renderEssays(current ? [current] : []);
  document.title = current ? `${current.cells[0]} - ${title}` : title;
  const index = matchingRows.indexOf(current ?? previous);
  limit = Math.max(limit, index + 1);
  if (current) {
    for (const [id, step] of [["#previous", -1], ["#next", 1]]) {
      const row = matchingRows[index + step];
      if (row) $(id).href = row.link.hash;
      else $(id).removeAttribute("href");
    }
    $("#pages h1")?.focus();
    scrollTo(0, 0);
  } else {
    renderTable();
    previous?.link.focus();
  }
}

// A passage has the same key as its map node or its quotation.
function findLinkedElements(event) {
  const key = event.target.closest("[data-key]")?.dataset.key;
  return $$(`[data-key="${key}"]`);
}

function highlightLinkedElements(event) {
  for (const element of $$(".highlighted")) element.classList.remove("highlighted");
  const linked = findLinkedElements(event);
  for (const element of linked) element.classList.add("highlighted");
  const linkedNode = linked.find((element) => element.matches(".node"));
  const node = linkedNode?.closest("details:not([open])") ?? linkedNode;
  const pane = node?.closest(".map-pane");
  if (pane && !pane.contains(event.target)) {
    // scrollIntoView would also move the page, and the text from under the pointer.
    const inner = node.getBoundingClientRect();
    const outer = pane.getBoundingClientRect();
    const [top, bottom] = [Math.max(outer.top, 0), Math.min(outer.bottom, innerHeight)];
    if (inner.top < top || inner.bottom > bottom) pane.scrollTop += inner.top - (top + bottom) / 2;
  }
}

function focusLinkedElement(event) {
  if (!getSelection().isCollapsed) return;
  const selector = event.target.closest("mark") ? ":not(mark)" : "mark";
  const target = findLinkedElements(event).find((element) => element.matches(selector));
  target?.closest("details")?.setAttribute("open", "");
  target?.focus({ preventScroll: true });
  target?.scrollIntoView({ block: "nearest" });
}

for (const header of $$("thead th")) header.addEventListener("click", () => sortBy(header));
for (const button of $$(".print")) button.addEventListener("click", () => print());
for (const button of $$("#missing button")) {
  button.addEventListener("click", () => {
    $("#search").value = button.textContent;
    filterRows();
  });
}
$("#search").addEventListener("input", filterRows);
$("#more").addEventListener("click", () => renderTable((limit += PAGE_SIZE)));
$("#print-essays").addEventListener("click", () => {
  renderEssays(matchingRows);
  print();
});
$("#pages").addEventListener("mouseover", highlightLinkedElements);
$("#pages").addEventListener("focusin", highlightLinkedElements);
$("#pages").addEventListener("click", focusLinkedElement);
$("#pages").addEventListener("keydown", (event) => {
  if (event.key === "Enter") focusLinkedElement(event);
});
addEventListener("beforeprint", () => $("#class").hidden || renderTable(Infinity));
addEventListener("afterprint", showCurrentView);
addEventListener("hashchange", showCurrentView);
history.scrollRestoration = "manual";
showCurrentView();
document.body.classList.add("ready");
