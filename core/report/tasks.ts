import type { ReportDocument } from './document/document.ts';

export { reportHtml as renderHtml } from './render/html.ts';
export { mapSvg as drawMap } from './render/map.ts';

/** Its libraries are large, and most reports are HTML. */
export async function renderDocx(document: ReportDocument): Promise<Uint8Array> {
  return (await import('./render/docx.ts')).reportDocx(document);
}
