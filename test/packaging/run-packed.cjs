// Runs an unpacked app's main file under plain Node, with the fake `electron` in place of the real.
// Usage: node --import tsx run-packed.cjs APP_FOLDER. Prints what the app answered, as JSON.
/* eslint-disable @typescript-eslint/no-require-imports, no-undef */
const Module = require('node:module');
const { join } = require('node:path');
const fake = require('../support/fake-electron.ts');
const { apiOver } = require('../support/api.ts');

const [folder] = process.argv.splice(1).slice(1);
const load = Module._load;
Module._load = (name, ...rest) => (name === 'electron' ? fake : load(name, ...rest));
require(join(folder, require(join(folder, 'package.json')).main));

setImmediate(async () => {
  const send = (path, init) =>
    fake.shell.protocols.get('app')(new Request(`app://afterword/${path}`, init));
  const { call, job } = apiOver(send);
  await call('cases/create', { name: 'Sample' });
  await job('review/sample');
  const hazard = await job('review/analyse');
  const page = await (await send('')).text();
  const script = await send(/src="\/([^"]+\.js)"/.exec(page)[1]);
  const { open } = await call('cases/current');
  const findings = await call('review/findings');
  console.log(
    JSON.stringify({ posts: open.posts, hazard: hazard.name, findings, script: script.status }),
  );
  fake.app.quit();
});
