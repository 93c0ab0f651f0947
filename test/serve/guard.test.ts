import { request } from 'node:http';
import { beforeAll, expect, test } from 'vitest';
import { archiveOf } from '../support/cases.ts';
import { afterword } from '../support/cli.ts';
import { scratchFolder } from '../support/scratch.ts';
import { startServer } from '../support/server.ts';

let address: URL;
let token: { Authorization: string };

beforeAll(async () => {
  address = new URL((await startServer()).address);
  token = { Authorization: `Bearer ${address.searchParams.get('token')}` };
});

/** `fetch` would not send another Host, nor an untidy path. */
function statusOf(path, headers = {}, json?) {
  return new Promise((resolve, reject) => {
    const options = { host: '127.0.0.1', port: address.port, path, method: json ? 'POST' : 'GET' };
    request(
      { ...options, headers: { 'Content-Type': 'application/json', ...headers } },
      (response) => resolve(response.resume().statusCode),
    )
      .on('error', reject)
      .end(json && JSON.stringify(json));
  });
}

test('the printed address trades its token for a cookie', async () => {
  const response = await fetch(address, { redirect: 'manual' });
  const cookie = response.headers.get('Set-Cookie');
  expect(cookie).toMatch(/HttpOnly; SameSite=Strict/);
  expect(await statusOf('/api/cases', { Cookie: cookie.split(';')[0] })).toBe(200);
});

test('a missing or wrong token is refused', async () => {
  expect(await statusOf('/')).toBe(401);
  expect(await statusOf('/api/cases?token=guess')).toBe(401);
  expect(await statusOf('/api/cases', { Authorization: 'Bearer guess' })).toBe(401);
});

test('a foreign Host, Origin or site is refused even with the token', async () => {
  expect(await statusOf('/api/cases', token)).toBe(200);
  expect(await statusOf('/api/cases', { ...token, Host: `example.org:${address.port}` })).toBe(403);
  expect(await statusOf('/api/cases', { ...token, Origin: 'http://127.0.0.1:1' })).toBe(403);
  expect(await statusOf('/api/cases', { ...token, 'Sec-Fetch-Site': 'same-site' })).toBe(401);
});

test('paths that the analyst did not choose are refused', async () => {
  const [archive, dir] = [archiveOf(['Private']), scratchFolder()];
  afterword('import', dir, archive);
  expect(await statusOf('/api/cases/open', token, { dir })).toBe(400);
  expect(await statusOf(`/api/files/${encodeURIComponent(archive)}`, token)).toBe(400);
  expect(await statusOf('/api/cases/create', token, { name: '../out' })).toBe(200);
  expect(await statusOf('/api/sources/import', token, { handles: [archive] })).toBe(400);
  expect(await statusOf('/..%2fcli.cjs', token)).toBe(404);
});

test('a port in use is named', () => {
  const { status, stderr } = afterword('serve', '--port', address.port, '--home', scratchFolder());
  expect([status, stderr]).toEqual([1, expect.stringContaining(`Port ${address.port} is in use`)]);
});
