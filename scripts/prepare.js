// npm's `prepare`: builds dist/. It is JavaScript because it may run before any tool is installed.
import { execFileSync } from 'node:child_process';
import { existsSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { cwd, env, execPath } from 'node:process';

function npm(...args) {
  return execFileSync(execPath, [env.npm_execpath, ...args], { encoding: 'utf8' }).trim();
}

function replaceLinkWithCopy() {
  const installed = join(npm('root', '--global'), env.npm_package_name);
  if (!existsSync(installed) || realpathSync(installed) !== realpathSync(cwd())) return;
  unlinkSync(installed);
  npm('install', '--global', '--install-links', '--ignore-scripts', '.');
}

// For `npm install --global GIT_URL`, npm passes --global on to the install in its temporary clone.
// That leaves the clone without its tools, and the package a link to a folder about to be removed.
const isGlobalFromGit = env.npm_config_global === 'true' && '_PACOTE_NO_PREPARE_' in env;

if (isGlobalFromGit && !existsSync('node_modules')) npm('ci', '--global=false', '--ignore-scripts');
npm('run', 'build', '--global=false', '--silent', '--', '--logLevel', 'warn');
if (isGlobalFromGit) replaceLinkWithCopy();
