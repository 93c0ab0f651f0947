import {
  BorderStyle,
  type IBorderOptions,
  type IParagraphStyleOptions,
  type IStylesOptions,
  ShadingType,
} from 'docx';
import { FAINT_INK, INK, RULE } from './drawing.ts';

const ACCENT = '0b7285';

/** Word measures type in half-points, and space in twentieths of a point. */
const points = {
  type: (size: number): number => 2 * size,
  space: (size: number): number => 20 * size,
};

export const THIN_RULE: IBorderOptions = { style: BorderStyle.SINGLE, size: 4, color: RULE };

type Look = Pick<IParagraphStyleOptions, 'run' | 'paragraph'>;

function spacing(before: number, after: number): { before: number; after: number } {
  return { before: points.space(before), after: points.space(after) };
}

function shaded(fill: string): Look {
  return { paragraph: { shading: { type: ShadingType.CLEAR, fill }, spacing: spacing(4, 8) } };
}

const quoted = {
  indent: { left: points.space(10) },
  border: { left: { ...THIN_RULE, size: 18, space: 8 } },
  keepLines: true,
};

const LOOKS = {
  Subtitle: { run: { size: points.type(12) } },
  Caption: {
    run: { bold: true, size: points.type(9) },
    paragraph: { keepNext: true, spacing: spacing(10, 4) },
  },
  Cell: { run: { size: points.type(9) }, paragraph: { spacing: spacing(2, 2) } },
  Quote: { paragraph: { ...quoted, keepNext: true, spacing: spacing(0, 0) } },
  Attribution: {
    run: { size: points.type(8), color: FAINT_INK },
    paragraph: { ...quoted, spacing: spacing(0, 9) },
  },
  Evidence: { run: { size: points.type(8) }, paragraph: { spacing: spacing(0, 1) } },
  Aside: { run: { size: points.type(8.5), color: FAINT_INK } },
  Notice: shaded('fff6dd'),
  Remark: shaded('e9f5f7'),
} satisfies Record<string, Look>;

export type StyleName = keyof typeof LOOKS;

/** Named styles, so that an analyst can restyle the whole report in Word. */
export const STYLES: IStylesOptions = {
  default: {
    document: {
      run: { font: 'Arial', size: points.type(10), color: INK },
      paragraph: { spacing: spacing(0, 6) },
    },
    title: { run: { size: points.type(20), bold: true } },
    heading1: {
      run: { size: points.type(13), bold: true, color: ACCENT },
      paragraph: { keepNext: true, spacing: spacing(18, 6), outlineLevel: 0 },
    },
    heading2: {
      run: { size: points.type(10), bold: true, color: INK },
      paragraph: { keepNext: true, spacing: spacing(8, 2), outlineLevel: 1 },
    },
  },
  paragraphStyles: Object.entries(LOOKS).map(([id, look]) => ({ id, name: id, ...look })),
  characterStyles: [
    { id: 'Reference', name: 'Reference', run: { size: points.type(8), color: ACCENT } },
  ],
};
