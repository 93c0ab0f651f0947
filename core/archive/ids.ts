/** Twitter's ids have held their time since November 2010: milliseconds from here, shifted left. */
export const TWITTER_EPOCH = 1288834974657;
const TIME_SHIFT = 22;
const SNOWFLAKE = /^[1-9]\d{14,18}$/;
/** Spreadsheets keep this many digits of a number. */
const SPREADSHEET_DIGITS = 15;
const SCIENTIFIC = /^(\d)(?:[.,](\d+))?e\+?(\d+)$/i;
/** What people put around a long number to keep a spreadsheet off it: '1', "1", ="1", x1, 1.0. */
const GUARDED = /^(?:=?["']*|x(?=\d{6})|id:? ?(?=\d{15}))(\d+)(?:\.0+)?["']*$/i;
const STATUS_LINK = /(?:twitter|\bx)\.com\/(?:#!\/)?(?:i\/web|\w+)\/status(?:es)?\/(\d+)/i;

/** A record's id is asked about several times in a row. */
let lastSnowflake: string | undefined;

export function isSnowflake(id: string): boolean {
  if (id === lastSnowflake) return true;
  const isOne = SNOWFLAKE.test(id);
  if (isOne) lastSnowflake = id;
  return isOne;
}

/** The time inside a Twitter id. Undefined for any other id. */
export function timeInId(id: string | undefined): number | undefined {
  if (id === undefined || !isSnowflake(id)) return undefined;
  const shifted = Number(id) / 2 ** TIME_SHIFT;
  // As a double the id may have been rounded up into the next millisecond.
  const exact = Number.isInteger(shifted) ? Number(BigInt(id) >> BigInt(TIME_SHIFT)) : shifted;
  return Math.floor(exact) + TWITTER_EPOCH;
}

export function bareId(written: string): string {
  return isSnowflake(written) ? written : (GUARDED.exec(written)?.[1] ?? written);
}

export function idInLink(link: string | undefined): string | undefined {
  return link ? STATUS_LINK.exec(link)?.[1] : undefined;
}

/** An id that became a number such as 1.26426E+18. */
export function isScientific(id: string): boolean {
  return id.length < 26 && !isSnowflake(id) && SCIENTIFIC.test(id) && /\+|[.,]/.test(id);
}

/** Whether a spreadsheet or a JavaScript number could have left these final zeros. */
export function mayBeRounded(id: string): boolean {
  return id.endsWith('00') && id.length > SPREADSHEET_DIGITS + 1 && isSnowflake(id);
}

/** Whether `written` is what rounding would make of `exact`. */
export function isRoundingOf(written: string, exact: string): boolean {
  const [, , decimals = '', exponent] = SCIENTIFIC.exec(written) ?? [];
  const lostDigits = exponent
    ? Number(exponent) - decimals.length
    : written.length - written.replace(/0+$/, '').length;
  return Math.abs(Number(written.replace(',', '.')) - Number(exact)) <= 10 ** lostDigits;
}
