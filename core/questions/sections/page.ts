/** A section should fit on a page of the report. */
export const MOST_ROWS = 10;
export const MOST_QUOTES = 3;
