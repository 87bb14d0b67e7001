// Reload, Back, a double click, a second tab and a dropped connection lose nothing and apply nothing twice.

import assert from "node:assert/strict";
import { test } from "node:test";

import { begin, exchange, storyOf, talkByButtons, toTalk, turnOf, type } from "./child.js";
import { site } from "./harness.js";

const web = site();

async function talking(t) {
  const page = await web.visitor(t);
  await begin(page);
  await toTalk(page);
  return page;
}

const told = (page) => page.locator(".theirs .words").allTextContents();

test("a reload keeps the talk, and the message that was being typed", async (t) => {
  const page = await talking(t);
  await type(page, "what happened?");
  await page.locator("#message").fill("maybe you cou");
  const before = await told(page);
  await page.reload();
  assert.deepEqual(await told(page), before);
  assert.equal(await page.locator("#message").inputValue(), "maybe you cou");
  assert.equal(await turnOf(page), 1);
});

test("Back shows the talk that is over, and leads on again", async (t) => {
  const page = await talking(t);
  await talkByButtons(page);
  const [before, turn] = [await told(page), await turnOf(page)];
  await page.locator("#dock > a").click();
  await page.waitForURL("**/scenes/2");
  await page.goBack();
  assert.deepEqual(await told(page), before);
  assert.equal(await page.locator(".choices, #composer:visible").count(), 0);
  assert.equal(await turnOf(page), turn);

  await page.goto("/");
  await page.getByRole("link", { name: "Carry on" }).click();
  await page.waitForURL("**/scenes/2");
});

test("a double click begins one story and sends one reply", async (t) => {
  const page = await web.visitor(t);
  const posts = [];
  page.on("request", (request) => request.method() === "POST" && posts.push(request.url()));
  await page.goto("/");
  await page.locator('button[value="playground"]').dblclick();
  await page.waitForURL("**/scenes/1");
  await toTalk(page);

  // The answer arrives between the two clicks, so the second lands on a new button.
  await exchange(page, () => page.locator(".choices button").first().click());
  await page.locator(".choices button").first().dispatchEvent("click", { detail: 2 });
  await exchange(page, () => page.locator(".choices button").first().dblclick());
  assert.equal(posts.length, 3);
  assert.equal(await turnOf(page), 2);
});

test("a second tab that is behind catches up, and keeps its message to send again", async (t) => {
  const first = await talking(t);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await type(first, "what happened?");

  await type(second, "how do you feel?");
  await second.getByText("The story moved on in another window").waitFor();
  assert.deepEqual(await told(second), await told(first));
  assert.equal(await second.locator("#message").inputValue(), "how do you feel?");
  assert.equal(await turnOf(second), 1);

  await exchange(second, () => second.keyboard.press("Enter"));
  assert.equal(await turnOf(second), 2);
  assert.equal(await second.locator("#trouble").textContent(), "");
});

test("a message typed while offline is sent when the connection returns", async (t) => {
  const page = await talking(t);
  await page.context().setOffline(true);
  await exchange(page, async () => {
    await page.locator("#message").fill("what happened?");
    await page.keyboard.press("Enter");
    await page.getByText("The connection is lost.").waitFor();
    await page.context().setOffline(false);
  });
  assert.equal(await turnOf(page), 1);
  assert.deepEqual(await page.locator(".mine .words").allTextContents(), ["what happened?"]);
});

test("a message whose answer is lost is applied once", async (t) => {
  const page = await talking(t);
  const loseAnswer = async (route) => {
    await route.fetch();
    await route.abort("connectionreset");
  };
  await page.route(`**${storyOf(page)}/talks/1`, loseAnswer, { times: 1 });
  await type(page, "what happened?");
  assert.equal(await turnOf(page), 1);
  assert.equal(await page.locator(".mine").count(), 1);
  assert.equal(await page.locator("#trouble").textContent(), "");
});
