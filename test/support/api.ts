/** Calls the API through any host's `fetch`. */
export function apiOver(send: (path: string, init?: RequestInit) => Promise<Response>) {
  const call = async (path: string, json?: unknown) => {
    const post = { method: 'POST', headers: { 'Content-Type': 'application/json' } };
    const response = await send(`api/${path}`, json ? { ...post, body: JSON.stringify(json) } : {});
    const body = await response.json();
    if (!response.ok) throw new Error(body.error);
    return body;
  };
  /** Starts a job and returns its result. */
  const job = async (path: string, json: unknown = {}) => {
    let status = await call(path, json);
    while (status.state === 'running') status = await call(`jobs/${status.id}`);
    if (status.state !== 'done') throw new Error(status.error);
    return status.result;
  };
  return { call, job };
}
