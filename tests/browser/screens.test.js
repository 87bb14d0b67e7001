// The child's pages on the screens that schools have.

import assert from "node:assert/strict";
import { test } from "node:test";

import { begin, storyOf, toTalk } from "./child.js";
import { makeClass, takeSeat } from "./classroom.js";
import { assertAccessible, assertFits, site } from "./harness.js";

const web = site();

/** The text of those of the elements that are not wholly in sight, or that something covers. */
const outOfSight = (page, selector) =>
  page.locator(selector).evaluateAll((elements) => {
    if (!elements.length) return ["nothing is there"];
    const isSeen = (element) => {
      const { top, bottom, left, width } = element.getBoundingClientRect();
      return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(left + width / 2, y)));
    };
    return elements.filter((element) => !isSeen(element)).map((element) => element.textContent);
  });

test("a small laptop shows the whole account and its question, and never the replies without it", async (t) => {
  const page = await web.visitor(t, { locale: "de-DE" });
  for (const scenario of ["playground", "party", "group_chat"]) {
    await begin(page, scenario);
    await toTalk(page);
    for (const viewport of [{ width: 1366, height: 650 }, { width: 1024, height: 600 }]) {
      await page.setViewportSize(viewport);
      await page.evaluate(() => scrollTo(0, 0));
      assert.deepEqual(await outOfSight(page, ".log .said, #message"), [], `${scenario} at ${viewport.width} px`);
      await page.locator(".choices button").last().blur();
      await page.locator(".choices button").last().focus();
      assert.deepEqual(await outOfSight(page, ".log .entry:last-child .said, .choices button, #message"), []);
    }
  }
  await assertAccessible(page);
});

test("a laptop and a tablet show every shipped story's button without scrolling", async (t) => {
  for (const locale of ["en-GB", "de-DE"]) {
    const page = await web.visitor(t, { locale });
    await page.goto("/");
    await page.evaluate(() => document.fonts.ready.then(() => {}));
    for (const viewport of [{ width: 1366, height: 650 }, { width: 1024, height: 768 }]) {
      await page.setViewportSize(viewport);
      assert.deepEqual(await outOfSight(page, ".cover button"), [], `${locale} at ${viewport.width} px`);
    }
  }
});

test("the German header keeps to its rows, and a phone held sideways shows the caption", async (t) => {
  const { codes } = await makeClass(await web.visitor(t), web.server.setupLink, [], "de");
  const page = await web.visitor(t);
  await takeSeat(page, codes[0]);
  // The story's own links have a second row on an upright phone.
  for (const [width, height, rows] of [[320, 568, 2], [360, 640, 2], [568, 320, 1], [740, 360, 1], [740, 1024, 1], [768, 1024, 1], [1000, 600, 1]]) {
    await page.setViewportSize({ width, height });
    const middles = await page.locator(".masthead > *").evaluateAll((parts) => parts.map((it) => it.offsetTop + it.offsetHeight / 2).sort((a, b) => a - b));
    assert.equal(middles.filter((middle, at) => !(middle - middles[at - 1] < 15)).length, rows, `at ${width} px`);
    await assertFits(page);
    if (height < 400) assert.deepEqual(await outOfSight(page, ".stage, .caption, [data-control=play], .onward"), [], `at ${width} px`);
  }
  await page.setViewportSize({ width: 740, height: 360 });
  await assertAccessible(page);
});

test("six open stories can be told apart, and each makes a picture book of all its words", async (t) => {
  const page = await web.visitor(t);
  for (let story = 0; story < 6; story++) await begin(page);
  const beats = JSON.parse(await page.locator(".player").getAttribute("data-beats"));
  await page.goto(`${storyOf(page)}/leave`);
  await page.getByRole("link", { name: "picture book" }).click();
  const words = await page.locator(".strip").textContent();
  assert.deepEqual(beats.filter(({ caption, line }) => !words.includes(caption) || !words.includes(line ?? "")), []);
  await assertAccessible(page);

  await page.goto("/");
  assert.equal(new Set(await page.locator(".bookmark").allInnerTexts()).size, 6);
  await assertAccessible(page);
});
