// Paths start at the top of the project: tests/node_modules/.bin/eslint -c tests/eslint.config.js
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build*/", "output/", "tests/data/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-eval": "error" } },
  {
    // The page's scripts share one scope. ESLint sees a file at a time, so tsc checks their names.
    files: ["src/**/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
    rules: { "no-undef": "off", "no-unused-vars": ["error", { vars: "local" }] },
  },
  {
    files: ["src/playground/**/*.js"],
    languageOptions: { sourceType: "module" },
    rules: { "no-unused-vars": "error" },
  },
  {
    files: ["src/playground/site.js"],
    languageOptions: { globals: globals.node },
    rules: { "no-undef": "error" },
  },
  {
    // Tests run in Node.js, and hand some of their functions to the browser.
    files: ["tests/**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
