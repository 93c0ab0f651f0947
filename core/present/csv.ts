import Papa from 'papaparse';

export type Cell = string | number | boolean | null | undefined;

/** CSV in which no text can become a spreadsheet formula. */
export function toCsv(header: string[], rows: Cell[][]): string {
  return Papa.unparse({ fields: header, data: rows }, { escapeFormulae: /^[=+\-@\t\r]/ });
}
