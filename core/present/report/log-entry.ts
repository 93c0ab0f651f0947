/** An entry's details in a line, without the digests, which only `verify` can read. */
export function describeDetails(details: string): string {
  try {
    return Object.entries(JSON.parse(details) as object)
      .filter(
        ([name, value]) =>
          !['seals', 'unsealed', 'ledger', 'computed'].includes(name) && value !== null,
      )
      .map(([name, value]) => `${name}: ${JSON.stringify(value)}`)
      .join(', ');
  } catch {
    // A log that has been tampered with must still be readable.
    return details;
  }
}
