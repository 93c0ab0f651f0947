import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test, vi } from 'vitest';
import { apiOver } from '../support/api.ts';
import { archiveOf } from '../support/cases.ts';
import { afterwordJson } from '../support/cli.ts';
import { app, BrowserWindow, shell } from '../support/fake-electron.ts';
import { scratchFolder } from '../support/scratch.ts';

const send = (path, init?) =>
  shell.protocols.get('app')(new Request(`app://afterword/${path}`, init));
const { call, job } = apiOver(send);
let desktop, window;

function prevented(emitter, name, details = {}) {
  const preventDefault = vi.fn();
  emitter.emit(name, { preventDefault, ...details });
  return preventDefault.mock.calls.length > 0;
}

beforeAll(async () => {
  process.env.AFTERWORD_HOME = scratchFolder();
  process.argv = ['afterword'];
  await import('../../electron/main.ts');
  await import('../../electron/preload.ts');
  desktop = shell.exposed.afterword;
  [window] = BrowserWindow.getAllWindows();
});

test('a sandboxed window loads the page from the app scheme', async () => {
  expect(window.url).toBe('app://afterword/');
  expect(window.options.webPreferences).toMatchObject({ sandbox: true, contextIsolation: true });
  expect(shell.schemes[0].privileges).toMatchObject({ standard: true, supportFetchAPI: true });
  const page = await send('');
  expect(page.headers.get('Content-Security-Policy')).toContain("default-src 'self'");
  const script = /src="\/([^"]+\.js)"/.exec(await page.text())[1];
  expect((await send(script)).headers.get('Content-Type')).toContain('javascript');
});

test('the page can reach nothing else', () => {
  const cancelled = (url) => {
    let verdict;
    shell.handlers.request({ url }, ({ cancel }) => (verdict = cancel));
    return verdict;
  };
  const urls = ['app://afterword/', 'https://example.org/', 'file:///notes.txt', 'ws://localhost/'];
  expect(urls.map(cancelled)).toEqual([false, true, true, true]);
  expect(shell.handlers.hasPermission(null, 'geolocation')).toBe(false);
  expect(shell.spelling).toEqual({ enabled: false, languages: [] });
  expect(window.webContents.openHandler()).toEqual({ action: 'deny' });
  expect(prevented(window.webContents, 'will-navigate', { url: urls[1] })).toBe(true);
  const stranger = { senderFrame: { url: 'app://print/x' } };
  expect(() => shell.ipc.get('grant')(stranger, 'notes.txt')).toThrow('Not Afterword');
});

test('archives chosen in the dialog or dropped are imported in workers', async () => {
  shell.answers.open = [archiveOf(['Smoke over the ridge', 'Roads are closed'])];
  const files = [
    ...(await desktop.chooseFiles('files')),
    await desktop.grant({ path: archiveOf(['Rain']) }),
  ];
  await call('cases/create', { name: 'Ridge' });
  await job('sources/import', { handles: files.map(({ handle }) => handle) });
  expect((await call('cases/current')).open).toMatchObject({ name: 'Ridge', posts: 3 });
});

test('a produced file is saved, or printed, where the analyst says', async () => {
  const upload = await send('api/files?name=report.html', { method: 'PUT', body: '<p>Done</p>' });
  const { handle } = await upload.json();
  for (const method of ['save', 'savePdf']) {
    shell.answers.save = join(scratchFolder(), 'out');
    await desktop[method](handle);
    expect(readFileSync(shell.answers.save, 'utf8')).toBe('<p>Done</p>');
  }
});

test('a case elsewhere opens only once it has been chosen, and is then remembered', async () => {
  const review = scratchFolder();
  const dir = join(review, 'case');
  afterwordJson('import', dir, archiveOf(['Elsewhere']));
  await expect(call('cases/open', { dir })).rejects.toThrow('choose this case');
  shell.answers.open = [review];
  expect(await call('cases/open', { dir: await desktop.chooseCase() })).toMatchObject({ posts: 1 });
  expect((await call('cases')).cases.map((known) => known.dir)).toContain(dir);
});

test('menus and a second launch reach the page', async () => {
  const items = shell.menu.flatMap(({ submenu = [] }) => submenu);
  items.find(({ label }) => label === 'Open Archives…').click();
  app.emit('second-instance', {}, ['afterword', '--flag', archiveOf(['Later'], 'later.csv')], '/');
  expect(shell.sent).toEqual(['open-archives', 'take-files']);
  expect((await desktop.takeFiles()).map(({ name }) => name)).toEqual(['later.csv']);
});

test('quitting in mid-job asks first, then closes the case', async () => {
  const { dir } = await call('cases/create', { name: 'Busy' });
  expect(prevented(window, 'close')).toBe(false);
  await call('review/sample', {});
  expect(prevented(window, 'close')).toBe(true);
  shell.answers.question = 1;
  expect(prevented(window, 'close')).toBe(false);
  app.emit('window-all-closed');
  await expect.poll(() => shell.exited).toBe(true);
  expect(afterwordJson('import', dir, archiveOf(['After'])).posts).toBe(1);
});
