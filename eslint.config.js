import js from '@eslint/js';
import hooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

/** Imports point one way: hosts → api → features → text and case. */
const forbid = (files, regex, message, { ignores = [], allowTypeImports = false } = {}) => ({
  files,
  ignores,
  rules: {
    '@typescript-eslint/no-restricted-imports': [
      'error',
      { patterns: [{ regex, message, allowTypeImports }] },
    ],
  },
});
const hosts = '^(electron|react)$|/(cli|electron|renderer)/';

export default defineConfig(
  { ignores: ['dist', 'release', '.cache'] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    files: ['{core,cli,electron,renderer,bench,scripts}/**/*.{ts,tsx}'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': [
        'error',
        { allowExpressions: true, allowConciseArrowFunctionExpressionsStartingWithVoid: true },
      ],
    },
  },
  {
    files: ['renderer/**'],
    plugins: { 'react-hooks': hooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  forbid(['core/**'], `${hosts}|^\\.\\..*/api/`, 'Features know nothing of the API or its hosts.'),
  forbid(['core/api/**'], hosts, 'The API knows nothing of its hosts.'),
  forbid(
    ['core/{text,case,present}/**'],
    `${hosts}|^(\\.\\./)+(?!text/|case/|jobs/|present/)\\w+/`,
    'Text, case and present depend on no feature.',
  ),
  forbid(['cli/**'], '^electron$|/(electron|renderer)/', 'The command line uses core only.'),
  forbid(['electron/**'], '/(cli|renderer)/', 'The shell uses core only.'),
  forbid(
    ['renderer/**'],
    '^node:|/(cli|electron)/|\\./core/(?!present/)',
    'The renderer takes only types from core, and core/present.',
    { allowTypeImports: true },
  ),
);
