// What a child does, for tests to build on.

import assert from "node:assert/strict";

/** @typedef {import("playwright-core").Page} Page */

/** No talk needs more turns than this, and no story more scenes. */
const PATIENCE = 14;

/** @param {Page} page */
export const storyOf = (page) => new URL(page.url()).pathname.split("/").slice(0, 3).join("/");

/**
 * The story's turn, as the server has it.
 * @param {Page} page
 * @returns {Promise<number>}
 */
export const turnOf = async (page) => (await (await page.request.get(`/api${storyOf(page)}`)).json()).turn;

/**
 * Picks a story on the first page, which leads to its first scene.
 * @param {Page} page
 */
export async function begin(page, scenario = "playground", seed = 1) {
  await page.goto(`/?seed=${seed}`);
  await page.locator(`button[value="${scenario}"]`).click();
  await page.waitForURL("**/scenes/1");
}

/**
 * Goes from a scene to the talk about it.
 * @param {Page} page
 */
export async function toTalk(page) {
  await page.locator(".onward").click();
  await page.waitForURL("**/talks/*");
}

/**
 * Does something that sends a message, and waits for the answer.
 * @param {Page} page
 * @param {() => Promise<unknown>} act
 */
export async function exchange(page, act) {
  const turn = await page.locator("#dock").getAttribute("data-turn");
  await act();
  await page.locator(`.chat:not([data-sending]) #dock:not([data-turn="${turn}"])`).waitFor({ state: "attached" });
}

/**
 * @param {Page} page
 * @param {string} text
 */
export async function type(page, text) {
  await page.locator("#message").fill(text);
  await exchange(page, () => page.locator("#message").press("Enter"));
}

/** @param {Page} page */
export const talkIsOver = async (page) => (await page.locator("#dock > a").count()) > 0;

/**
 * Advises, agrees to whatever is asked, and says goodbye, with the suggested replies alone.
 * @param {Page} page
 * @param {(button: import("playwright-core").Locator) => Promise<unknown>} [press]
 */
export async function talkByButtons(page, press = (button) => button.click()) {
  const wishes = [/^advise/, /^yes/, /^because/];
  for (let turn = 0; turn < PATIENCE && !(await talkIsOver(page)); turn++) {
    const ids = await page.locator(".choices button").evaluateAll((buttons) => buttons.map((it) => it.getAttribute("value") ?? ""));
    const granted = wishes.findIndex((wish) => ids.some((id) => wish.test(id)));
    const wish = granted < 0 ? /^bye/ : wishes.splice(granted, 1)[0];
    const id = ids.find((id) => wish.test(id)) ?? ids[0];
    await exchange(page, () => press(page.locator(`.choices button[value="${id}"]`)));
  }
  assert(await talkIsOver(page), "the talk never ends");
}

/**
 * Goes from the first scene to the ending.
 * @param {Page} page
 * @param {(page: Page) => Promise<unknown>} talk
 * @param {(link: import("playwright-core").Locator) => Promise<unknown>} [follow]
 */
export async function finish(page, talk, follow = (link) => link.click()) {
  for (let scene = 1; scene <= PATIENCE; scene++) {
    await follow(page.locator(".onward"));
    await page.waitForURL(`**/talks/${scene}`);
    await talk(page);
    await follow(page.locator("#dock > a"));
    await page.waitForURL(/\/(scenes\/\d+|ending)$/);
    if (page.url().endsWith("/ending")) return scene;
  }
  assert.fail("the story never ends");
}
