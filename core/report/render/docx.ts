import {
  Document,
  type FileChild,
  Footer,
  HeadingLevel,
  ImageRun,
  Packer,
  PageNumber,
  Paragraph,
  sectionPageSizeDefaults,
  TextRun,
} from 'docx';
import type { Line, Part, ReportDocument } from '../document/document.ts';
import { chartSvg } from './chart.ts';
import { type StyleName, STYLES } from './docx-styles.ts';
import { docxTable, TEXT_WIDTH } from './docx-table.ts';
import { type Drawing, FIGURE_WIDTH } from './drawing.ts';
import { mapSvg } from './map.ts';
import { toPng } from './png.ts';

const TONES = { comment: 'Remark', notice: 'Notice', aside: 'Aside' } as const;
const SIDE_MARGIN = (sectionPageSizeDefaults.WIDTH - TEXT_WIDTH) / 2;

function runsOf({ text, ref }: Line): TextRun[] {
  const lines = text
    .split('\n')
    .map((line, i) => new TextRun({ text: line, break: i > 0 ? 1 : 0 }));
  if (ref === undefined) return lines;
  return [...lines, new TextRun({ text: `\u00a0[${ref}]`, style: 'Reference' })];
}

function paragraph(line: Line, style?: StyleName): Paragraph {
  return new Paragraph({ children: runsOf(line), style });
}

async function figure(caption: Line, { svg, height }: Drawing): Promise<Paragraph[]> {
  const picture = new ImageRun({
    type: 'png',
    data: await toPng(svg),
    transformation: { width: FIGURE_WIDTH, height },
    altText: { name: caption.text, description: caption.text, title: caption.text },
  });
  return [paragraph(caption, 'Caption'), new Paragraph({ children: [picture] })];
}

async function partDocx(part: Part, zone: string): Promise<FileChild[]> {
  switch (part.kind) {
    case 'heading':
      return [new Paragraph({ text: part.text, heading: HeadingLevel.HEADING_2 })];
    case 'paragraph':
      return [paragraph(part, part.tone && TONES[part.tone])];
    case 'list':
      return part.lines.map(
        (line) => new Paragraph({ children: runsOf(line), bullet: { level: 0 } }),
      );
    case 'facts':
      return part.facts.map(([name, value]) => {
        const children = [new TextRun({ text: `${name}: `, bold: true }), new TextRun(value)];
        return new Paragraph({ children, style: 'Cell' });
      });
    case 'quote': {
      const note = new TextRun({ text: part.note, bold: true });
      return [
        ...(part.note ? [new Paragraph({ children: [note], style: 'Quote' })] : []),
        paragraph(part, 'Quote'),
        paragraph({ text: part.attribution }, 'Attribution'),
      ];
    }
    case 'table':
      // Without a paragraph after it, a table would run into the next one.
      return [
        paragraph({ text: part.caption }, 'Caption'),
        docxTable(part),
        paragraph({ text: '' }, 'Evidence'),
      ];
    case 'chart':
      return figure(part.caption, chartSvg(part.chart, zone));
    case 'map':
      return figure(part.caption, mapSvg(part.points));
    case 'evidence':
      return part.entries.map((entry, i) => paragraph({ text: `[${i + 1}] ${entry}` }, 'Evidence'));
  }
}

/** A Word document. Its properties name no person. */
export async function reportDocx(report: ReportDocument): Promise<Uint8Array> {
  const children: FileChild[] = [
    new Paragraph({ text: report.title, heading: HeadingLevel.TITLE }),
    paragraph({ text: report.subtitle }, 'Subtitle'),
  ];
  const add = async (parts: Part[]): Promise<void> => {
    for (const part of parts) children.push(...(await partDocx(part, report.zone)));
  };
  await add(report.opening);
  for (const { title, parts } of report.chapters) {
    children.push(new Paragraph({ text: title, heading: HeadingLevel.HEADING_1 }));
    await add(parts);
  }
  const foot = new TextRun({ children: [`${report.footer} · Page `, PageNumber.CURRENT] });
  const document = new Document({
    title: report.title,
    creator: 'Afterword',
    lastModifiedBy: 'Afterword',
    styles: STYLES,
    sections: [
      {
        properties: {
          page: { margin: { left: SIDE_MARGIN, right: SIDE_MARGIN, top: '2cm', bottom: '2cm' } },
        },
        footers: {
          default: new Footer({ children: [new Paragraph({ children: [foot], style: 'Aside' })] }),
        },
        children,
      },
    ],
  });
  return Packer.toBuffer(document);
}
