// Regenerates the pictures in docs/images from a real story. Run it with `npm run screenshots`.

import { join } from "node:path";

import { begin, toTalk, type } from "./child.js";
import { ROOT, launch, serve } from "./harness.js";

const WINDOW = { width: 1024, height: 768 };
const MARGIN = 20;

/** @param {string} name */
const image = (name) => join(ROOT, "docs/images", name);

/** @param {import("playwright-core").Page} page */
async function capture(page) {
  await page.mouse.move(0, 0);
  await page.evaluate(() => window.scrollTo(0, 0));
  await page.waitForLoadState("networkidle");
  return page.screenshot();
}

/**
 * Steps to the spoken line at which most characters show a feeling.
 * @param {import("playwright-core").Page} page
 */
async function stepToLiveliest(page) {
  /** @type {{ line: string | null, cast: { emotion: string }[] }[]} */
  const beats = JSON.parse((await page.locator(".player").getAttribute("data-beats")) ?? "[]");
  const liveliness = beats.map(({ line, cast }) => (line ? new Set(cast.map(({ emotion }) => emotion).filter((it) => it !== "calm")).size : 0));
  for (let step = liveliness.indexOf(Math.max(...liveliness)); step > 0; step--) await page.keyboard.press("ArrowRight");
}

const server = await serve();
const browser = await launch();
try {
  const page = await browser.newPage({ baseURL: server.origin, viewport: WINDOW, locale: "en-GB", reducedMotion: "reduce" });
  await begin(page);
  await stepToLiveliest(page);
  const scene = await capture(page);
  await toTalk(page);
  await type(page, "you shud tell a teacher");
  const talk = await capture(page);

  const sheet = await browser.newPage({ viewport: { width: 2 * WINDOW.width + MARGIN, height: WINDOW.height } });
  const panels = [scene, talk].map((png) => `<img style="border-radius: 18px" src="data:image/png;base64,${png.toString("base64")}">`);
  await sheet.setContent(`<body style="display: flex; gap: ${MARGIN}px; margin: 0">${panels.join("")}</body>`);
  await sheet.screenshot({ path: image("story.png"), omitBackground: true });
} finally {
  await browser.close();
  await server.stop();
}
