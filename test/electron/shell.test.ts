import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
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

test('the page can reach nothing else', async () => {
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
  await expect(shell.ipc.get('grant')(stranger, 'notes.txt')).rejects.toThrow('Not Afterword');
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

test('saving never replaces a source or a part of the case', async () => {
  const upload = await send('api/files?name=posts.csv', { method: 'PUT', body: 'text' });
  const { handle } = await upload.json();
  const [source] = shell.answers.open;
  const before = readFileSync(source, 'utf8');
  shell.answers.save = source;
  await expect(desktop.save(handle)).rejects.toThrow(
    new Error(`${source}: this is a source of the case. Choose another name.`),
  );
  expect(readFileSync(source, 'utf8')).toBe(before);
  shell.answers.save = join((await call('cases/current')).open.dir, 'case.duckdb');
  await expect(desktop.savePdf(handle)).rejects.toThrow('part of the case itself');
});

test('something dropped that has no path is refused', async () => {
  await expect(desktop.grant({ path: '' })).rejects.toThrow('Save it as one first');
});

test('a right click offers to copy a selection, and to paste into a field', () => {
  const offered = (details) => {
    shell.popup = [];
    window.webContents.emit('context-menu', {}, { selectionText: '', ...details });
    return shell.popup.map(({ role }) => role);
  };
  expect(offered({})).toEqual([]);
  expect(offered({ selectionText: 'ridge' })).toEqual(['copy']);
  expect(offered({ isEditable: true })).toEqual(['cut', 'copy', 'paste']);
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
  const url = pathToFileURL(archiveOf(['Latest'], 'día 2.csv')).href;
  const argv = ['afterword', '--flag', archiveOf(['Later'], 'later.csv'), url];
  app.emit('second-instance', {}, argv, '/');
  expect(shell.sent).toEqual(['open-archives', 'take-files']);
  expect((await desktop.takeFiles()).map(({ name }) => name)).toEqual(['later.csv', 'día 2.csv']);
  Object.assign(process, { resourcesPath: 'installed' });
  items.find(({ label }) => label === 'Manual').click();
  expect(shell.opened).toEqual([join('installed', 'docs')]);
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
