import js from "@eslint/js";
import typescript from "typescript-eslint";

export default typescript.config({
  files: ["**/*.ts", "**/*.tsx"],
  extends: [js.configs.recommended, typescript.configs.strictTypeChecked],
  languageOptions: { parserOptions: { projectService: true } },
  rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
});
