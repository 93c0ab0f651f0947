import type { FileHandle } from '../../../core/api/files.ts';
import { desktop } from '../../api/host.ts';

/** Saves an HTML file as PDF: the desktop does it itself, and a browser by way of its print dialog. */
export async function saveAsPdf({ handle }: FileHandle): Promise<void> {
  if (desktop) return desktop.savePdf(handle);
  const frame = document.createElement('iframe');
  frame.sandbox.add('allow-same-origin', 'allow-modals');
  frame.hidden = true;
  frame.srcdoc = await (await fetch(`/api/files/${handle}`)).text();
  await new Promise((loaded) => {
    frame.onload = loaded;
    document.body.append(frame);
  });
  frame.contentWindow?.addEventListener('afterprint', () => frame.remove());
  frame.contentWindow?.print();
}
