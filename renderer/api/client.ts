import { type ClientResponse, hc } from 'hono/client';
import type { Features } from '../../core/api/app.ts';

type Client<Name extends keyof Features> = ReturnType<typeof hc<Features[Name]>>;

/** The typed client for one feature's routes. */
export function client<Name extends keyof Features>(name: Name): Client<Name> {
  return hc<Features[Name]>(`/api/${name}`);
}

/** A route's answer. A refusal is thrown, with its one-line message. */
export async function answer<Body>(
  request: Promise<ClientResponse<Body, number, string> | Response>,
): Promise<Body> {
  const response = await request.catch((error: Error) => {
    if (error.name === 'AbortError') throw error;
    throw new Error('Afterword has stopped. Start it again; the case keeps all that was saved.');
  });
  if (response.ok) return (await response.json()) as Body;
  const text = await response.text();
  const isJson = response.headers.get('Content-Type')?.includes('json');
  throw new Error(isJson ? (JSON.parse(text) as { error: string }).error : text);
}
