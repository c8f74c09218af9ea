import assert from "node:assert/strict";
import { test } from "node:test";
import { type Picture, picturePage } from "../../src/picturePage";

function picture(text: string): Picture {
  const rows: Picture["grids"][0]["rows"] = [[0, 1, 0].map((owner) => [text, owner, text])];
  const grid = { title: text, caption: text, cell: [1, 16] as [1, 16], ordered: false, rows };
  return { title: text, notes: [text], fault: text, grids: [grid] };
}

test("text from the file stays text", () => {
  const markup = (text: string) => picturePage(picture(text), "").replace(/[^<>"']/g, "");
  assert.equal(markup(`"'></td><img src=x>`), markup("plain"));
});

test("cells of one owner share a colour, and say which elements they cover", () => {
  const page = picturePage(picture("lane"), "");
  const hues = [...page.matchAll(/--hue:(\d+)/g)].map((match) => match[1]);
  assert.equal(hues[0], hues[2]);
  assert.notEqual(hues[0], hues[1]);
  assert.match(page, /title="\[0, 16–31\]: lane"/);
});
