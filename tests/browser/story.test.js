// Whole stories, as a child plays them.

import assert from "node:assert/strict";
import { test } from "node:test";

import { begin, exchange, finish, storyOf, talkByButtons, talkIsOver, toTalk, turnOf, type } from "./child.js";
import { PHONE, TABLET, assertAccessible, assertFits, site, tabTo } from "./harness.js";

const web = site();

const LANGUAGES = {
  en: {
    locale: "en-GB",
    lines: ["you shud tell ur teacher", "yes", "because she can help you", "bye", "bye"],
    advice: /teacher/i,
    end: "The end",
  },
  de: {
    locale: "de-DE",
    lines: ["sag es deiner lehrerin", "ja", "weil sie dir helfen kann", "tschüss", "tschüss"],
    advice: /Lehr/,
    end: "Ende",
  },
};

async function assertEnded(page, lang) {
  assert.equal(await page.locator("html").getAttribute("lang"), lang);
  assert.equal(await page.locator(".the-end").textContent(), LANGUAGES[lang].end);
  assert((await page.locator(".retrospect .mine").count()) > 0, "the ending does not look back on the advice");
  assert((await page.locator(".retrospect .theirs").count()) > 0, "the ending does not say what came of it");
}

for (const [lang, { locale, lines, advice }] of Object.entries(LANGUAGES)) {
  test(`a story is finished by typing alone, in ${lang}`, async (t) => {
    const page = await web.visitor(t, { locale, viewport: lang === "en" ? TABLET : PHONE });
    await begin(page);
    const scenes = await finish(page, async () => {
      for (const line of lines) if (!(await talkIsOver(page))) await type(page, line);
      await assertFits(page);
    });
    assert(scenes > 1);
    await assertEnded(page, lang);
    assert.match(await page.locator(".retrospect .mine").first().textContent(), advice);
    await assertAccessible(page);

    await page.locator(".story-pages a").first().click();
    await page.waitForURL("**/diary");
    assert((await page.locator(".leaf").count()) >= scenes, "the diary skips scenes");
    await assertAccessible(page);
  });
}

test("a story is finished by buttons alone, in de, by touch", async (t) => {
  const page = await web.visitor(t, { locale: "de-AT", hasTouch: true });
  const tap = (element) => element.tap();
  await begin(page, "group_chat");
  await finish(page, () => talkByButtons(page, tap), tap);
  await assertEnded(page, "de");
});

test("a story is finished by buttons alone, in en, with only a keyboard", async (t) => {
  const page = await web.visitor(t);
  const press = async (element) => {
    await tabTo(element);
    await page.keyboard.press("Enter");
  };
  await page.goto("/?seed=2");
  await press(page.locator('button[value="party"]'));
  await page.waitForURL("**/scenes/1");
  await finish(page, () => talkByButtons(page, press), press);
  await assertEnded(page, "en");
});

test("a story is played without scripts", async (t) => {
  const page = await web.visitor(t, { javaScriptEnabled: false });
  await begin(page);
  assert(await page.locator(".script li").last().isVisible());
  await toTalk(page);
  await type(page, "what happened?");
  assert.equal(await turnOf(page), 1);
  await page.getByRole("button", { name: "I need help" }).click();
  await page.getByText("0800 1111").waitFor();
});

test("past tellings follow a change of language", async (t) => {
  const page = await web.visitor(t);
  await begin(page);
  await toTalk(page);
  await type(page, "what happened?");
  const told = () => page.locator(".theirs .words").allTextContents();
  const english = await told();

  await page.getByRole("button", { name: "Deutsch" }).click();
  await page.locator("html[lang=de]").waitFor();
  const german = await told();
  assert.equal(german.length, english.length);
  assert(german.every((text, index) => text !== english[index]));
  assert.match(german.join(" "), /\b(ich|mich|mir)\b/i);

  await page.getByRole("button", { name: "English" }).click();
  await page.locator("html[lang=en]").waitFor();
  assert.deepEqual(await told(), english);
  assert.equal(await turnOf(page), 1);
});

test("another character's side is told with that character's face and name", async (t) => {
  const page = await web.visitor(t);
  await begin(page);
  await toTalk(page);
  await type(page, "how do you feel?");
  const offer = page.locator('.choices button[value^="hear"]').first();
  const [label, look] = [await offer.textContent(), await page.locator(".companion .figure").getAttribute("class")];
  await exchange(page, () => offer.click());
  const name = (await page.locator("h1").textContent()).replace("Talk to ", "");
  assert(name !== "John" && label.includes(name));
  assert.equal(await page.locator(".guest .speaker").first().textContent(), `${name}: `);
  assert.notEqual(await page.locator(".companion .figure").getAttribute("class"), look);
  await exchange(page, () => page.locator('.choices button[value="back"]').click());
  await page.getByRole("textbox", { name: "Write to John" }).waitFor();
});

test("a child leaves, and resumes on another computer with the code", async (t) => {
  const page = await web.visitor(t);
  await begin(page);
  await toTalk(page);
  await type(page, "how do you feel?");
  const [talk, told] = [page.url(), await page.locator(".theirs").allTextContents()];
  await page.locator("#message").fill("never sent");
  await page.getByRole("link", { name: "Leave" }).click();
  const code = await page.locator(".ticket").textContent();
  await page.getByRole("button", { name: "Leave" }).click();
  await page.waitForURL("**/?farewell=left");
  assert.equal(await page.evaluate(() => sessionStorage.length), 0);

  await page.goBack();
  await page.locator("[data-problem=token_needed]").waitFor();

  const elsewhere = await web.visitor(t);
  await elsewhere.goto("/");
  await elsewhere.getByLabel("Have you got a code?").fill(code.toLowerCase().replaceAll("-", " "));
  await elsewhere.keyboard.press("Enter");
  await elsewhere.waitForURL(talk);
  assert.deepEqual(await elsewhere.locator(".theirs").allTextContents(), told);
});

test("a story is exported without what was typed, and erased", async (t) => {
  const page = await web.visitor(t);
  await begin(page);
  await toTalk(page);
  await type(page, "my hamster is called zebulon");
  const story = storyOf(page);
  await page.getByRole("link", { name: "Leave" }).click();
  const code = await page.locator(".ticket").textContent();

  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name: "Download" }).click()]);
  const exported = Buffer.concat(await (await download.createReadStream()).toArray()).toString();
  assert(exported.includes("playground") && !exported.includes("zebulon"));

  await page.getByText("Erase my story").click();
  await page.getByRole("button", { name: "erase it for ever" }).click();
  await page.getByText("Your story has been erased.").waitFor();
  assert.equal((await page.request.get(story)).ok(), false);
  await page.getByLabel("Have you got a code?").fill(code);
  await page.keyboard.press("Enter");
  await page.getByText("That code doesn't open anything.").waitFor();
});
