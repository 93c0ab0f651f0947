import type { ChartSpec, Marker } from '../../present/chart.ts';
import { formatNumber, withoutZone } from '../../present/format.ts';
import { formatPostTime } from '../../present/post-time.ts';
import { postsOfChart } from '../../present/report/chart-posts.ts';
import { isOutOfDate } from '../../present/report/section-state.ts';
import { EVERYTHING } from '../../present/selection.ts';
import type { DraftSection } from '../draft/draft.ts';
import { isOfKind } from '../draft/order.ts';
import type { Block, Statement } from '../section.ts';
import type { Line, Part } from './document.ts';
import type { Edition } from './edition.ts';
import type { Evidence } from './evidence.ts';

type BlockOf<Kind> = Extract<Block, { kind: Kind }>;

/** A column is set to the right if it holds only such cells: "1,200", "45%", "–". */
const FIGURE = /^(?:[-+−<>≥≤~]? ?[\d.,]+ ?%?|[–—-]?)$/;

/** On other charts the official timeline's labels would only hide the data. */
const WITH_OFFICIAL_TIMELINE = ['timeline', 'first-reports', 'pin'];
const WITHHELD = /^\[(?:link|quotation left out)\]$/;

/** Turns sections into the parts of one edition, numbering figures, tables and evidence in turn. */
export class Composer {
  private figures = 0;
  private tables = 0;

  constructor(
    private readonly edition: Edition,
    private readonly evidence: Evidence,
    private readonly zone: string,
    private readonly official: Marker[],
  ) {}

  async section(section: DraftSection): Promise<Part[]> {
    const { findings, blocks, edit } = section;
    const parts: Part[] = [];
    if (isOutOfDate(section)) {
      const text = 'Out of date: the case has changed since this was drafted or edited.';
      parts.push({ kind: 'paragraph', tone: 'notice', text });
    }
    const lines = [];
    for (const finding of findings) lines.push(await this.line(finding));
    if (lines.length === 1) parts.push({ kind: 'paragraph', ...lines[0] });
    if (lines.length > 1) parts.push({ kind: 'list', lines });
    if (edit.comment) {
      const text = `Analyst’s comment: ${this.edition.text(edit.comment)}`;
      parts.push({ kind: 'paragraph', tone: 'comment', text });
    }
    const showsOfficial = WITH_OFFICIAL_TIMELINE.some((kind) => isOfKind(section.id, kind));
    for (const block of blocks) {
      const isMarked = showsOfficial && block.kind === 'chart';
      const shown = isMarked ? { ...block, chart: this.withOfficial(block.chart) } : block;
      parts.push(...(await this.block(shown)));
    }
    if (edit.rewritten && parts.length > 0) {
      parts.push({ kind: 'paragraph', tone: 'aside', text: 'The analyst edited this section.' });
    }
    return parts;
  }

  private async block(block: Block): Promise<Part[]> {
    switch (block.kind) {
      case 'text':
        return [{ kind: 'paragraph', ...(await this.line(block)) }];
      case 'quote':
        return this.quote(block);
      case 'table':
        return this.hasSubjects(block) ? [await this.table(block)] : [];
      case 'chart':
        return block.chart.series.some(({ x }) => x.length > 0) ? [await this.chart(block)] : [];
      case 'map':
        return block.points.length > 0 ? [await this.map(block)] : [];
    }
  }

  private async line({ text, cite }: Statement): Promise<Line> {
    return {
      text: this.edition.text(withoutZone(text, this.zone)),
      ref: await this.evidence.refOf(cite),
    };
  }

  private async quote({ post: seq, note }: BlockOf<'quote'>): Promise<Part[]> {
    const [post] = await this.evidence.posts([seq]);
    if (!post) return [];
    const { edition } = this;
    if (!edition.options.quotations) {
      if (!note) return [];
      const text = `${edition.text(note)} [quotation left out]`;
      return [{ kind: 'paragraph', text, ref: await this.evidence.refOf({ posts: [seq] }) }];
    }
    const { redactor } = edition;
    const author = post.author && (redactor?.account(post.author) ?? edition.code(post.author));
    const time = formatPostTime(post, this.zone);
    // Seconds would help to find the post, and from it the author.
    const shownTime = redactor ? time.replace(/(?<=\d\d:\d\d):\d\d/, '') : time;
    const attribution = [author && `@${author}`, shownTime, `post ${post.origin}`];
    return [
      {
        kind: 'quote',
        text: edition.quotation(post.text),
        attribution: attribution.filter(Boolean).join(' · '),
        note: note ? edition.text(note) : undefined,
      },
    ];
  }

  /** A table is of no use if this edition withholds what each of its rows is about. */
  private hasSubjects({ rows }: BlockOf<'table'>): boolean {
    return rows.some(({ cells }) => !WITHHELD.test(this.edition.text(String(cells[0]))));
  }

  private async table({ title, columns, rows }: BlockOf<'table'>): Promise<Part> {
    const shown: { cells: string[]; ref?: number }[] = [];
    for (const { cells, cite } of rows) {
      shown.push({
        cells: cells.map((cell) =>
          typeof cell === 'number' ? formatNumber(cell) : this.edition.text(cell),
        ),
        ref: await this.evidence.refOf(cite),
      });
    }
    return {
      kind: 'table',
      caption: `Table ${++this.tables}. ${this.edition.text(title)}`,
      columns: columns.map((name, index) => ({
        title: this.edition.text(withoutZone(name, this.zone)),
        numeric: shown.every(({ cells }) => FIGURE.test(cells[index] ?? '')),
      })),
      rows: shown,
    };
  }

  private async chart({ chart, cite }: BlockOf<'chart'>): Promise<Part> {
    return {
      kind: 'chart',
      caption: await this.caption({ text: chart.title, cite: cite ?? postsOfChart(chart) }),
      chart: this.edition.chart(chart),
    };
  }

  private async map({ title, points, cite = EVERYTHING }: BlockOf<'map'>): Promise<Part> {
    const round = (degrees: number): number => this.edition.redactor?.position(degrees) ?? degrees;
    return {
      kind: 'map',
      caption: await this.caption({ text: title, cite }),
      points: points.map(({ name, layer, lat, lon, posts }) => ({
        name: this.edition.text(name),
        layer: this.edition.text(layer),
        lat: round(lat),
        lon: round(lon),
        posts,
      })),
    };
  }

  private async caption(statement: Statement): Promise<Line> {
    const { text, ref } = await this.line(statement);
    return { text: `Figure ${++this.figures}. ${text}`, ref };
  }

  private withOfficial(chart: ChartSpec): ChartSpec {
    if (chart.x.kind !== 'time') return chart;
    const own = chart.markers ?? [];
    const added = this.official.filter(
      ({ at, label }) => !own.some((marker) => marker.at === at && marker.label === label),
    );
    return { ...chart, markers: [...own, ...added] };
  }
}
