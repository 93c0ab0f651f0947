import type { Case } from '../../case/case.ts';
import { type Reader, sql } from '../../case/sql.ts';
import { Refusal, WrongUsage } from '../../errors.ts';

/** An account as it is stored: in lower case, from a name, an @name or a profile's address. */
export function accountName(typed: string): string {
  const name = typed
    .trim()
    .replace(/^(https?:\/\/)?(\w+\.)?(twitter|x)\.com\/([^/?]+).*/i, '$4')
    .replace(/^@/, '');
  if (name === '') throw new WrongUsage('Give the name of an account, such as @nswrfs.');
  return name.toLowerCase();
}

/** The accounts that the analyst has named as official: in lower case, without the @. */
export async function officialAccounts(reader: Reader): Promise<string[]> {
  const rows = await reader.all<{ name: string }>(sql`FROM official_accounts ORDER BY name`);
  return rows.map(({ name }) => name);
}

/** Returns the names as they are stored. */
export async function addOfficialAccounts(theCase: Case, typed: string[]): Promise<string[]> {
  const added = typed.map(accountName);
  await theCase.write('official accounts', { added }, (transaction) =>
    transaction.run(
      sql`INSERT INTO official_accounts SELECT unnest(${added}) EXCEPT FROM official_accounts`,
    ),
  );
  return added;
}

export async function removeOfficialAccount(theCase: Case, typed: string): Promise<void> {
  const removed = accountName(typed);
  await theCase.write('official accounts', { removed }, async (transaction) => {
    const gone = await transaction.value<number>(
      sql`DELETE FROM official_accounts WHERE name = ${removed}`,
    );
    if (gone === 0) throw new Refusal(`@${removed} is not among the official accounts.`);
  });
}
