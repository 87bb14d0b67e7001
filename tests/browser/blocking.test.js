import assert from "node:assert/strict";
import { test } from "node:test";

import { block } from "../../web/assets/js/blocking.js";

const REACH = 10;
const beat = (cast, subject = null, gesture = "none", target = null, place = "gym") => ({
  place,
  cast: [...cast].map((id) => ({ id, emotion: "calm", strength: "normal" })),
  subject,
  gesture,
  target,
});
const row = (marks) => [...marks].filter(([, mark]) => mark.onStage).sort((a, b) => a[1].x - b[1].x).map(([id]) => id).join("");

test("one to seven characters stand apart and on the stage", () => {
  for (let count = 1; count <= 7; count++) {
    const [marks] = block([beat("abcdefg".slice(0, count))], REACH);
    const xs = [...marks.values()].map(({ x }) => x).sort((a, b) => a - b);
    assert.equal(xs.length, count);
    assert(xs[0] >= 10 && xs.at(-1) <= 90, `${xs}`);
    assert(xs.every((x, index) => index === 0 || x - xs[index - 1] >= 13), `${xs}`);
  }
});

test("whoever touches another goes over to them, and the two face each other", () => {
  const [before, after] = block([beat("abcd"), beat("abcd", "c", "shove", "d")], REACH);
  assert.equal(row(before), "cabd");
  assert.equal(row(after), "abcd");
  assert.equal(after.get("d").x - after.get("c").x, 13);
  assert.deepEqual([after.get("c").facing, after.get("d").facing, after.get("d").gesture], ["right", "left", "recoil"]);
});

test("whoever runs off turns to the nearer side, keeps running, and is then forgotten", () => {
  const [running, gone, later] = block([beat("ab", "a", "run", "b"), beat("b"), beat("b")], REACH);
  assert.equal(running.get("a").facing, "left");
  assert(gone.get("a").x < 0 && gone.get("a").gesture === "run");
  assert(!later.has("a"));
});

test("nobody is seen leaving when the place changes, and an unseen actor moves nobody", () => {
  const [, elsewhere] = block([beat("ab"), beat("a", "someone", "shove", "a", "park")], REACH);
  assert.deepEqual([...elsewhere.keys()], ["a"]);
  assert.equal(elsewhere.get("a").x, 50);
});
