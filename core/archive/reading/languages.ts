const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];

let codes: Map<string, string> | undefined;

/** The code of a language that a table gives by its English name. A code stays as it is. */
export function languageCode(written: string): string {
  if (written.length <= 3) return written.toLowerCase();
  if (!codes) {
    const names = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
    const current = LETTERS.flatMap((first) => LETTERS.map((second) => first + second)).filter(
      (code) => Intl.getCanonicalLocales(code)[0] === code,
    );
    codes = new Map(current.map((code) => [names.of(code)?.toLowerCase() ?? code, code]));
  }
  return codes.get(written.toLowerCase()) ?? written;
}
