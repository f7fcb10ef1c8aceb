// Paths are from playground/, where `npm run lint` runs.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": ["error", { destructuring: "all" }],
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property, message: "Text stays text." })),
      ],
    },
  },
  { files: ["web/*.js"], ignores: ["web/worker.js"], languageOptions: { globals: globals.browser } },
  { files: ["web/worker.js"], languageOptions: { globals: { ...globals.worker, Go: "readonly" } } },
  // The tests run in Node, and hand some of their functions to the page.
  { files: ["e2e/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
