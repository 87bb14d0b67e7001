// Has other people's tools judge thousands of tellings: hunspell the words, Harper the English grammar,
// and two formulas the reading level.
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { Dialect, LocalLinter } from "harper.js";
import { binary } from "harper.js/binary";
import { fleschKincaid, sentences, wienerSachtextformel } from "./readability.js";
import { CASTS, ids, summaries } from "./summaries.js";

const VARIED = 2000;
const SEEDS = [...Array(10).keys()];
const STORIES = "6";
const MAX_GRADE = 4;
/** Harper's advice on taste, such as "excellent" for "very good". */
const MATTERS_OF_TASTE = ["Enhancement", "Style"];
/** Correct English that one of Harper's rules misreads. */
const FALSE_ALARMS = [
  { rule: "MissingPreposition", words: /\bscared I (would|might)\b/ },
  { rule: "NotTo", words: /\bsa(y|ys|id|ying) no to\b/ },
  { rule: "OrthographicConsistency", words: /\b(Mia|Sam)\b/ },
  { rule: "PronounVerbAgreement", words: /\bcall(ed|ing)? you names\b/ },
  { rule: "PronounVerbAgreement", words: /\b(he|she) (hid|stuck|forgave)\b/i },
];
/** Separable verbs of spoken German that the dictionary lacks. */
const SPOKEN_VERBS = /^(dazu|raus|weg|zurück)(ge|zu)?(hol|halt|hält|schubs|hau)(e|en|t|st)?$/;
const LANGUAGES = /** @type {const} */ ([
  { lang: "en", dictionary: "en_GB", grade: fleschKincaid },
  { lang: "de", dictionary: "de_DE_frami", grade: wienerSachtextformel },
]);

/**
 * @param {string} program
 * @param {string[]} args
 * @param {string} [input]
 */
function lines(program, args, input = "") {
  const options = { input, env: { ...process.env, LC_ALL: "C.UTF-8" }, maxBuffer: 1 << 28 };
  return execFileSync(program, args, options).toString().split("\n").filter(Boolean);
}

/**
 * @param {string[]} args
 * @param {string} [input]
 */
function recount(args, input) {
  return lines("target/debug/recount", args, input);
}

/** @param {string} message */
function fail(message) {
  console.error(message);
  process.exitCode = 1;
}

/**
 * The texts to judge, by where they come from, and the names in them.
 * @param {"en" | "de"} lang
 */
function gather(lang) {
  const names = Object.values(CASTS[lang]).map(({ name }) => name);
  const varied = summaries(lang, VARIED).map((summary) => JSON.stringify(summary));
  /** @param {number} seed */
  const share = (seed) => varied.filter((_, index) => index % SEEDS.length === seed).join("\n");
  const tellings = SEEDS.flatMap((seed) => recount(["tell", "-", "--lang", lang, "--seed", `${seed}`], share(seed)));
  /** @type {Record<string, string[]>} */
  const texts = { "varied events": tellings };
  for (const figure of ["figure-2", "figure-3"]) {
    texts[figure] = recount(["tell", `examples/summaries/${figure}.json`, "--lang", lang, "--count", "200"]);
  }
  const previews = recount(["locale", "preview", "--lang", lang, ...ids("school/lines", "line").map((id) => `line-${id}`)]);
  texts["spoken lines"] = previews.filter((row) => row.startsWith(" ")).map((row) => row.replace(/^ +\w+ +/, ""));

  /** @param {string} name */
  const hasTeller = (name) => /^teller *=/m.test(readFileSync(`scenarios/library/${name}/scenario.toml`, "utf8"));
  const folders = readdirSync("scenarios/library", { withFileTypes: true }).filter((entry) => entry.isDirectory());
  for (const scenario of folders.map(({ name }) => name).filter(hasTeller)) {
    /** @type {{cast: Record<string, string>, scenes: {episodes: {summary: {text: string} | null}[]}[]}[]} */
    const stories = ["tell_teacher,make_friend", "fight_back,walk_away,stand_up"]
      .flatMap((advice) => recount(["run", scenario, "--lang", lang, "--count", STORIES, "--advice", advice, "--json"]))
      .map((line) => JSON.parse(line));
    names.push(...stories.flatMap((story) => Object.values(story.cast)));
    texts[scenario] = stories.flatMap((s) => s.scenes).flatMap((s) => s.episodes).flatMap((e) => e.summary?.text ?? []);
  }
  return { texts, names: new Set([...names, "Ollie"].flatMap((name) => name.split(" "))) };
}

/**
 * @param {string} text
 * @param {string} dictionary
 * @param {Set<string>} names
 */
function misspelt(text, dictionary, names) {
  const words = new Set(text.match(/\p{L}+(?:'\p{L}+)?/gu));
  const unknown = lines("hunspell", ["-l", "-i", "utf-8", "-d", dictionary], [...words].join("\n"));
  const isName = (/** @type {string} */ word) => names.has(word) || names.has(word.replace(/'?s$/, ""));
  return unknown.filter((word) => !isName(word) && !SPOKEN_VERBS.test(word));
}

/**
 * What Harper objects to, spelling aside, with one example of each objection.
 * @param {LocalLinter} linter
 * @param {string[]} all
 */
async function objections(linter, all) {
  /** @type {Map<string, string>} */
  const found = new Map();
  for (let start = 0; start < all.length; start += 100) {
    const text = all.slice(start, start + 100).join("\n\n");
    const characters = [...text];
    for (const [rule, lints] of Object.entries(await linter.organizedLints(text, { language: "plaintext" }))) {
      for (const lint of lints) {
        const paragraph = characters.slice(0, lint.span().start).join("").split("\n\n").length - 1;
        const sentence = all[start + paragraph];
        if (MATTERS_OF_TASTE.includes(lint.lint_kind())) continue;
        if (FALSE_ALARMS.some((alarm) => alarm.rule === rule && alarm.words.test(sentence))) continue;
        found.set(`${rule}: "${lint.get_problem_text()}": ${lint.message()}`, sentence);
      }
    }
  }
  return [...found].map(([objection, sentence]) => `${objection} (${sentence})`);
}

const linter = new LocalLinter({ binary, dialect: Dialect.British });
await linter.setLintConfig({ SpellCheck: false, UseEllipsisCharacter: false });
if ((await objections(linter, ["He didn't wanted to go a hour ago."])).length === 0) fail("Harper accepts a faulty sentence");

for (const { lang, dictionary, grade } of LANGUAGES) {
  const { texts, names } = gather(lang);
  for (const [origin, tellings] of Object.entries(texts)) {
    const level = grade(tellings.join("\n"));
    console.log(`${lang}, ${origin}: ${tellings.length} texts, ${new Set(tellings).size} different, grade ${level.toFixed(1)}`);
    if (!(level <= MAX_GRADE)) fail(`${lang}, ${origin}: the reading level is above grade ${MAX_GRADE}`);
  }
  const text = Object.values(texts).flat().join("\n");
  if (misspelt("geauslacht hitted", dictionary, names).length !== 2) fail(`${dictionary} accepts a faulty word`);
  for (const word of misspelt(text, dictionary, names)) fail(`${lang}: hunspell does not know "${word}"`);
  if (lang === "en") {
    // Harper is slow, so it reads one of the sentences that differ only in names or their first connective.
    /** @param {string} sentence */
    const shape = (sentence) =>
      sentence.replace(/^(Then|And then|After that,) /, "").replace(/\w+/g, (word) => (names.has(word) ? "N" : word));
    const different = [...new Map(sentences(text).map((sentence) => [shape(sentence), sentence])).values()];
    (await objections(linter, different)).forEach(fail);
    console.log(`en: Harper read ${different.length} different sentences`);
  }
}
