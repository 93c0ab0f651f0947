import { createHash, timingSafeEqual } from 'node:crypto';
import type { MiddlewareHandler } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';

function isToken(given: string | undefined, token: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return given !== undefined && timingSafeEqual(digest(given), digest(token));
}

/** Admits only the browser that opened the printed address, and only Afterword's own page in it. */
export function guard(token: string, port: () => number): MiddlewareHandler {
  return async (c, next) => {
    const host = c.req.header('Host');
    const origin = c.req.header('Origin');
    const site = c.req.header('Sec-Fetch-Site');
    if (host !== `127.0.0.1:${port()}` && host !== `localhost:${port()}`) {
      return c.text('This address is not Afterword’s.', 403);
    }
    if (origin !== undefined && origin !== `http://${host}`) {
      return c.text('Other sites may not use Afterword.', 403);
    }
    const cookie = `afterword-${port()}`;
    if (isToken(c.req.query('token'), token)) {
      setCookie(c, cookie, token, { httpOnly: true, sameSite: 'Strict' });
      return c.redirect('/');
    }
    // Pages on other local ports are the same site to a browser, and get the cookie sent.
    const isForeign =
      c.req.path.startsWith('/api/') && site !== undefined && site !== 'same-origin';
    const given = getCookie(c, cookie) ?? c.req.header('Authorization')?.replace(/^Bearer /, '');
    if (isForeign || !isToken(given, token)) {
      return c.text('Open the address that "afterword serve" printed, token included.', 401);
    }
    return next();
  };
}
