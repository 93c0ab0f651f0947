import { createHash } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { convert } from 'html-to-text';
import { decodeWhole } from '../../archive/files/text.ts';
import { parseTime } from '../../archive/time/parse.ts';
import { Refusal } from '../../errors.ts';
import type { SavedPage } from './pages.ts';

const LARGEST_PAGE_MB = 20;
const PUBLISHED =
  /(?:published_time"\s+content=|"datePublished"\s*:\s*|<time[^>]*\sdatetime=)"(\d{4}-[^"]{5,35})"/i;
const SELECTORS = [
  ...['nav', 'aside', 'footer', 'img', 'noscript'].map((selector) => ({
    selector,
    format: 'skip',
  })),
  // Left to themselves, headings would be shouted and links followed by their addresses.
  ...['h1', 'h2', 'h3'].map((selector) => ({ selector, format: 'block' })),
  { selector: 'a', format: 'inline' },
];

function textIn(html: string, element: string): string {
  const baseElements = { selectors: [element], returnDomByDefault: element === 'body' };
  return convert(html, { wordwrap: false, baseElements, selectors: SELECTORS });
}

/** A page that was saved as HTML or text: its article, one paragraph a line. */
export async function readPage(path: string): Promise<SavedPage & { text: string }> {
  const name = basename(path);
  if ((await stat(path)).size > LARGEST_PAGE_MB * 2 ** 20) {
    throw new Refusal(`${name}: a saved page may be at most ${LARGEST_PAGE_MB} MB.`);
  }
  const bytes = await readFile(path);
  const content = decodeWhole(bytes);
  if (content.includes('\0') || content.startsWith('%PDF')) {
    throw new Refusal(`${name}: this is not a web page. Save it as HTML or as plain text.`);
  }
  const isHtml = /<(?:html|body|p|div|article)[\s>]/i.test(content);
  const article = isHtml ? textIn(content, 'article') || textIn(content, 'body') : content;
  const paragraphs = article.split('\n').flatMap((line) => line.trim() || []);
  if (paragraphs.length === 0) throw new Refusal(`${name}: this page has no text.`);
  return {
    sha256: createHash('sha256').update(bytes).digest('hex'),
    name,
    title: (isHtml && textIn(content, 'title')) || name,
    time: parseTime(PUBLISHED.exec(content)?.[1] ?? '')?.time ?? null,
    text: paragraphs.join('\n'),
  };
}
