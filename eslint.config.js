import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", ".venv/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["web/assets/**"],
    languageOptions: { globals: globals.browser },
    rules: {
      // Text from a child, an author or a teacher must stay text.
      "no-restricted-properties": ["error", { property: "innerHTML" }, { property: "outerHTML" }, { property: "insertAdjacentHTML" }],
    },
  },
  { files: ["**/*.{js,cjs,mjs}"], ignores: ["web/assets/**"], languageOptions: { globals: globals.node } },
  // Tests pass functions to the page.
  { files: ["tests/browser/**"], languageOptions: { globals: globals.browser } },
];
