import { html, raw } from 'hono/html';
import type { Chapter, Line, Part, ReportDocument, TablePart } from '../document/document.ts';
import { chartSvg } from './chart.ts';
import type { Drawing } from './drawing.ts';
import { mapSvg } from './map.ts';
import style from './report.css?inline';

/** Escapes all that is put into it, other than more of itself. */
type Markup = ReturnType<typeof html>;

/** Should anything in a post ever pass for markup, it could still load and run nothing. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";
/** A table this short is not split between pages. */
const SHORT_TABLE_ROWS = 12;
/** A cell up to this long, such as a date, stays on one line. */
const BRIEF_CELL = 22;
/** An unbroken run this long, such as a link, may break anywhere. */
const LONG_WORD = /\S{40}/;

function reference(ref: number | undefined): Markup | '' {
  return ref === undefined ? '' : html`<a class="ref" href="#evidence-${ref}">[${ref}]</a>`;
}

function line({ text, ref }: Line): Markup {
  return html`${text}${ref === undefined ? '' : '\u00a0'}${reference(ref)}`;
}

function figure(caption: Line, { svg }: Drawing): Markup {
  // Inside HTML a picture needs no namespaces, and without them the file names no address at all.
  const picture = svg.replace(/^<svg[^>]*>/, (tag) => tag.replace(/ xmlns\S*="[^"]*"/g, ''));
  return html`<figure>
    <figcaption>${line(caption)}</figcaption>
    ${raw(picture)}
  </figure>`;
}

function table({ caption, columns, rows }: TablePart): Markup {
  const cited = rows.some(({ ref }) => ref !== undefined);
  const cell = (text: string, column: number): Markup => {
    const wrapping = text.length <= BRIEF_CELL ? 'brief' : LONG_WORD.test(text) ? 'long' : '';
    return html`<td class="${columns[column]?.numeric ? 'figure' : wrapping}">${text}</td>`;
  };
  const headings = columns.map(
    ({ title, numeric }) => html`<th scope="col" class="${numeric ? 'figure' : ''}">${title}</th>`,
  );
  const body = rows.map(({ cells, ref }) => {
    return html`<tr>
      ${cells.map(cell)}${cited && html`<td class="figure">${reference(ref)}</td>`}
    </tr>`;
  });
  return html`<table class="${rows.length <= SHORT_TABLE_ROWS ? 'short' : ''}">
    <caption>
      ${caption}
    </caption>
    <thead>
      <tr>
        ${headings}${cited && html`<th scope="col" aria-label="Evidence"></th>`}
      </tr>
    </thead>
    <tbody>
      ${body}
    </tbody>
  </table>`;
}

function partHtml(part: Part, zone: string): Markup {
  switch (part.kind) {
    case 'heading':
      return html`<h3>${part.text}</h3>`;
    case 'paragraph':
      return html`<p class="${part.tone}">${line(part)}</p>`;
    case 'list':
      return html`<ul>
        ${part.lines.map((item) => html`<li>${line(item)}</li>`)}
      </ul>`;
    case 'facts':
      return html`${part.facts.map(
        ([name, value]) =>
          html`<dl>
            <dt>${name}</dt>
            <dd>${value}</dd>
          </dl>`,
      )}`;
    case 'quote':
      return html`<blockquote>
        ${part.note && html`<p class="note">${part.note}</p>`}
        <p dir="auto">${part.text}</p>
        <p class="aside">${part.attribution}</p>
      </blockquote>`;
    case 'table':
      return table(part);
    case 'chart':
      return figure(part.caption, chartSvg(part.chart, zone));
    case 'map':
      return figure(part.caption, mapSvg(part.points));
    case 'evidence':
      return html`<ol>
        ${part.entries.map((entry, i) => html`<li id="evidence-${i + 1}">${entry}</li>`)}
      </ol>`;
  }
}

function contents(chapters: Chapter[]): Markup {
  const links = chapters.map(({ title, role }, index) => {
    return role !== 'summary' && html`<li><a href="#section-${index}">${title}</a></li>`;
  });
  return html`<nav>
    <h2>Contents</h2>
    <ul>
      ${links}
    </ul>
  </nav>`;
}

/** One file that loads nothing and runs nothing. */
export async function reportHtml(report: ReportDocument): Promise<string> {
  const { title, subtitle, opening, chapters, footer, zone } = report;
  const parts = (given: Part[]): Markup[] => given.map((part) => partHtml(part, zone));
  const sections = chapters.map((chapter, index) => {
    return html`<section id="section-${index}" class="${chapter.role}">
      <h2>${chapter.title}</h2>
      ${parts(chapter.parts)}
    </section>`;
  });
  const lead = chapters[0].role === 'summary' ? 1 : 0;
  const pageFoot = `@page { @bottom-left { content: '${footer.replace(/[^\w /+·-]/g, '')}' } }`;
  const page = await html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="${POLICY}" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}</title>
        ${raw(`<style>${style}${pageFoot}</style>`)}
      </head>
      <body>
        <header>
          <h1>${title}</h1>
          <p class="subtitle">${subtitle}</p>
          ${parts(opening)}
        </header>
        <main>${sections.toSpliced(lead, 0, contents(chapters))}</main>
      </body>
    </html>`;
  return page.toString();
}
