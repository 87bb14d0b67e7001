// The face follows the words, sentence by sentence: on the stage, in the talk and in the diary.

import assert from "node:assert/strict";
import { test } from "node:test";

import { begin, exchange, storyOf, toTalk } from "./child.js";
import { site } from "./harness.js";

const web = site();

/** As in faces.js. */
const MS_A_LETTER = 55;
const GLAD = ["joy", "gratitude", "admiration", "pride", "gratification", "satisfaction", "relief", "hope", "happy_for"];

/**
 * Lets the words pass at reading pace, and notes the face in the middle of each sentence.
 * @param {import("playwright-core").Page} page
 * @param {import("playwright-core").Locator} figure
 * @param {string[]} passages
 */
async function facesDuring(page, figure, passages) {
  const shown = [];
  let [start, now] = [0, 0];
  for (const passage of passages) {
    for (const { segment, index } of new Intl.Segmenter("en", { granularity: "sentence" }).segment(passage)) {
      const middle = Math.round((start + index + segment.length / 2) * MS_A_LETTER);
      await page.clock.runFor(middle - now);
      now = middle;
      shown.push({ words: segment, face: `${await figure.getAttribute("data-emotion")} ${await figure.getAttribute("data-strength")}` });
    }
    start += passage.length;
  }
  return shown;
}

/**
 * @param {{ words: string, face: string }[]} shown
 * @param {RegExp} words
 */
function faceAt(shown, words) {
  const found = shown.find((it) => words.test(it.words));
  assert(found, `${words} is not in ${JSON.stringify(shown)}`);
  return found.face;
}

/** @param {string} face */
const isGlad = (face) => GLAD.includes(face.split(" ")[0]);

/**
 * Maya is invited, and then left out.
 * @param {import("node:test").TestContext} t
 * @param {number} seed
 */
async function watchParty(t, seed) {
  const page = await web.visitor(t);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await begin(page, "party", seed);
  return page;
}

test("in the talk and in the diary, Maya is glad of the invitation and sad to be left out", async (t) => {
  const page = await watchParty(t, 2);
  await toTalk(page);
  const told = await facesDuring(page, page.locator(".companion .figure"), await page.locator("[data-faces]").allTextContents());
  assert(isGlad(faceAt(told, /invited me|asked me to come/)), JSON.stringify(told));
  assert.match(faceAt(told, /left me out/), /^distress/);

  await page.goto(`${storyOf(page)}/diary`);
  const written = await page.locator(".snapshot").evaluateAll((pictures) =>
    pictures.map((it) => ({ words: it.nextElementSibling?.textContent ?? "", face: it.querySelector(".figure")?.getAttribute("data-emotion") ?? "" })),
  );
  assert(isGlad(faceAt(written, /invited me|asked me to come/)), JSON.stringify(written));
  assert.match(faceAt(written, /after all|took back/), /^(distress|disappointment)/);
});

test("on the stage, her face changes as she tells a teacher one wrong after another", async (t) => {
  const page = await watchParty(t, 1);
  await toTalk(page);
  for (const choice of ["advise.tell_teacher", "because_it_stops", "bye"]) {
    await exchange(page, () => page.locator(`.choices button[value="${choice}"]`).click());
  }
  await page.locator("#dock > a").click();
  await page.getByRole("button", { name: "Play", exact: true }).waitFor();
  /** @type {{ line: string, faces: { from: number, emotion: string, strength: string }[] }[]} */
  const beats = JSON.parse((await page.locator(".player").getAttribute("data-beats")) ?? "[]");
  const telling = beats.findIndex((beat) => beat.faces.length > 0);
  for (let step = 0; step < telling; step++) await page.keyboard.press("ArrowRight");

  const { line, faces } = beats[telling];
  const shown = await facesDuring(page, page.locator(".actor.acting .figure"), [line]);
  assert(faces.length > 1 && !shown.some(({ face }) => isGlad(face)), JSON.stringify(shown));
  assert.deepEqual([...new Set(shown.map(({ face }) => face))], [...new Set(faces.map((it) => `${it.emotion} ${it.strength}`))]);
  assert.match(faceAt(shown, /left me out|leaving me out/), /^distress/);
  assert.notEqual(shown[0].face, faceAt(shown, /left me out|leaving me out/));
});
