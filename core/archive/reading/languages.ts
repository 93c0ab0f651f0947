const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];
const CODE = /^[a-z]{2,3}$/;

let codes: Map<string, string> | undefined;

/** The code of a language that a table gives by its English name. A code stays as it is. */
export function languageCode(written: string): string {
  if (CODE.test(written)) return written;
  const plain = written.normalize('NFKC').toLowerCase().replace(/\.$/, '');
  if (plain.length <= 3) return plain;
  if (!codes) {
    const names = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
    const current = LETTERS.flatMap((first) => LETTERS.map((second) => first + second)).filter(
      (code) => Intl.getCanonicalLocales(code)[0] === code,
    );
    codes = new Map(current.map((code) => [names.of(code)?.toLowerCase() ?? code, code]));
  }
  return codes.get(plain) ?? written;
}
