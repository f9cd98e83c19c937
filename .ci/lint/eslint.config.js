import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { ignores: ["web/**"], languageOptions: { globals: globals.nodeBuiltin } },
  // The browser tests run in Node.js, and send some of their functions to the page.
  { files: ["web/**/*.{js,mjs}", "tests/browser/**/*.{js,mjs}"], languageOptions: { globals: globals.browser } },
];
