import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { type AppPage, browserTest, openApp } from '../support/browser.ts';
import { archiveOf } from '../support/cases.ts';
import { afterword, afterwordJson } from '../support/cli.ts';
import { scratchFolder } from '../support/scratch.ts';
import { POSTS } from './fixtures.ts';

function importedCase() {
  const dir = join(scratchFolder(), 'creek');
  afterwordJson('import', dir, archiveOf(POSTS));
  return dir;
}

async function download({ page }: AppPage, button: string) {
  const started = page.waitForEvent('download');
  await page.getByRole('button', { name: button, exact: true }).click();
  const file = await started;
  const path = join(scratchFolder(), file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

browserTest('star, pin, edit, redact, verify, bundle and reopen', async () => {
  const app = await openApp({ caseDir: importedCase() });
  const { page } = app;
  const button = (name: string) => page.getByRole('button', { name, exact: true }).first();
  await app.goTo('Posts');
  await button('Star').click();
  await page.getByRole('button', { name: 'Star', pressed: true }).waitFor();
  await button('Pin this search to the report').click();

  await app.goTo('Report');
  await button('Search: all posts').click();
  await button('Edit section').click();
  await page.getByLabel('Title', { exact: true }).fill('All of it');
  await page.getByLabel('Sentence 1').fill('Only <b>four</b> posts, one by @user2.');
  await button('Save section').click();
  await app.panel('All of it').getByText('Only <b>four</b> posts').waitFor();
  await button('Move up').click();
  const sections = page.getByRole('list', { name: 'Sections' }).getByRole('listitem');
  await sections.last().getByText('Posts picked out').waitFor();

  await page.getByText('Preview', { exact: true }).click();
  await page.frameLocator('iframe').getByText('one by @user2').waitFor();
  await button('Save report').click();
  await page.getByRole('dialog').getByLabel('Redact').check();
  await page.getByPlaceholder('@name, then Enter').fill('@user1');
  await page.keyboard.press('Enter');
  await page.getByRole('dialog').getByText('user1', { exact: true }).waitFor();
  const html = readFileSync(await download(app, 'Save'), 'utf8');
  expect(html).toMatch(/All of it<\/h2>.*one by @anon_.*Posts picked out by the analyst<\/h2>/s);
  expect(html).toContain('@user1');

  await page.getByText('Custody', { exact: true }).click();
  await button('Verify the case').click();
  await page.getByText('Intact: 1 source, 4 posts').waitFor();
  await app.panel('Action log').getByText('edit section').waitFor();
  const bundle = await download(app, 'Save a bundle');

  const other = await openApp();
  await other.choose('Open archives', bundle);
  await other.goTo('Report');
  await other.page.getByRole('button', { name: 'All of it' }).waitFor();
});

browserTest('a PDF is printed from the styled report', async () => {
  const app = await openApp({ caseDir: importedCase() });
  const { page } = app;
  await app.goTo('Report');
  // A headless browser has no print window, so the frame's `print` says what it would be given.
  const printed = page.evaluate(
    () =>
      new Promise((resolve) => {
        const spy = ({ target: { contentWindow: frame } }) => {
          frame.print = () => {
            const { innerText } = frame.document.querySelector('h1');
            const rules = [...frame.document.styleSheets[0].cssRules];
            resolve({
              innerText,
              hasPages: rules.some(({ cssText }) => cssText.startsWith('@page')),
            });
          };
        };
        document.body.addEventListener('load', spy, true);
      }),
  );
  await page.getByRole('button', { name: 'Save report' }).click();
  await page.getByRole('radio', { name: 'PDF' }).check();
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  expect(await printed).toEqual({ innerText: expect.stringMatching(/review$/), hasPages: true });
});

test('the same from the command line', () => {
  const dir = importedCase();
  const out = scratchFolder();
  afterwordJson('star', dir, '4');
  expect(afterwordJson('note', dir, '4', 'Confirmed').notes).toMatchObject([
    { id: '4', starred: true },
  ]);
  expect(afterwordJson('pin', dir, '-creek').section).toBe('pin-1');
  afterwordJson('section', 'edit', dir, 'pin-1', '--part', '1=Two posts = half.');
  afterwordJson('search', dir, 'looting');
  const { head } = afterwordJson('report', dir, '-o', join(out, 'r.html'), '--no-analyse');
  expect(readFileSync(join(out, 'r.html'), 'utf8')).toMatch(/Confirmed.*Two posts = half\./s);
  expect(afterwordJson('log', dir, 'looting').entries[0].details).toContain('"posts":0');

  afterwordJson('bundle', dir, '-o', join(out, 'b.zip'));
  expect(afterwordJson('verify', join(out, 'b.zip'), '--head', head).ok).toBe(true);
  expect(afterwordJson('unpack', join(out, 'b.zip'), '-o', join(out, 'copy')).verification.ok).toBe(
    true,
  );
  expect(afterword('verify', join(out, 'r.html')).status).toBe(1);
  expect(afterword('report', dir, '-o', join(out, 'r.txt')).status).toBe(2);
}, 120_000);
