/** A layout picture as a page with no script. The server has worked out everything in it. */

export interface Picture {
  title: string;
  notes: string[];
  fault: string | null;
  grids: Grid[];
}

export interface Grid {
  title: string;
  caption: string;
  /** The rows and columns of elements that one cell covers. */
  cell: [number, number];
  /** Whether colours stand for places in an order rather than for owners. */
  ordered: boolean;
  rows: Cell[][];
}

type Cell = [label: string, colour: number, meaning: string];

const POLICY = "default-src 'none'; style-src 'unsafe-inline'";
const HINT = `<p class="hint">Put the cursor on a <code>tensor_desc</code> or a <code>mem_desc</code>,
  on Triton's <code>tensor</code> or <code>memdesc</code>, or on a value or op that has one.</p>`;
// Steps of the golden angle keep any few neighbours far apart in hue.
const HUE_STEP = 137.5;

export function picturePage(picture: Picture | null, stylesheet: string): string {
  return `<!DOCTYPE html><html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<style>${stylesheet}</style></head><body>${picture ? body(picture) : HINT}</body></html>`;
}

function body({ title, notes, fault, grids }: Picture): string {
  return [
    `<h1>${escaped(title)}</h1>`,
    ...notes.map((note) => `<p>${escaped(note)}</p>`),
    fault ? `<p class="fault">${escaped(fault)}</p>` : "",
    ...grids.map(section),
  ].join("\n");
}

function section({ title, caption, cell: [height, width], ordered, rows }: Grid, index: number): string {
  const colours = [...new Set(rows.flat().map(([, colour]) => colour))].sort((a, b) => a - b);
  const ranks = new Map(colours.map((colour, rank) => [colour, rank]));
  const cell = ([label, colour, meaning]: Cell, row: number, column: number) => {
    const rank = ranks.get(colour) ?? 0;
    const hue = ordered ? 260 - (240 * rank) / colours.length : 250 + rank * HUE_STEP;
    const tip = escaped(`[${range(row, height)}, ${range(column, width)}]: ${meaning}`);
    return `<td class="c${rank}" style="--hue:${Math.round(hue)}" title="${tip}">${escaped(label)}</td>`;
  };
  const top = (rows[0] ?? []).map((_, column) => `<th>${column * width}</th>`);
  const lines = rows.map((cells, row) => {
    const drawn = cells.map((it, column) => cell(it, row, column));
    return `<tr><th>${row * height}</th>${drawn.join("")}</tr>`;
  });
  const repeats = colours.length < rows.flat().length;
  const focus = repeats ? colours.map((_, rank) => focusRule(index, rank)) : [];
  return `<section id="grid${index}"><style>${focus.join("")}</style>
<h2>${escaped(title)}</h2><p>${escaped(caption)}</p>
<div class="grid"><table style="--columns:${top.length}"><tr><th></th>${top.join("")}</tr>
${lines.join("\n")}</table></div></section>`;
}

/** Pointing at a cell fades those of other owners. */
function focusRule(grid: number, rank: number): string {
  return `#grid${grid}:has(.c${rank}:hover) td:not(.c${rank}){opacity:.25}`;
}

function range(index: number, size: number): string {
  return size === 1 ? `${index}` : `${index * size}–${(index + 1) * size - 1}`;
}

function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
