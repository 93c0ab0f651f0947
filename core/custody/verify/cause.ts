import type { LogEntry } from '../../case/log.ts';
import { type Reader, sql } from '../../case/sql.ts';
import { shippedModelsMark, version } from '../../installation.ts';

/** What has changed in Afterword itself since a stored result was computed, if anything has. */
export async function changeOfProgram(reader: Reader, result: number): Promise<string | undefined> {
  const computed = `"computed":{"result":${result},"shippedModels":`;
  const entry = await reader.first<LogEntry>(sql`FROM log WHERE contains(details, ${computed})`);
  if (!entry) return 'It was computed by an earlier Afterword, whose models may differ.';
  if (entry.version !== version)
    return `It was computed by Afterword ${entry.version}, and this is ${version}.`;
  if (entry.details.includes(`${computed}"${shippedModelsMark()}"`)) return undefined;
  return 'The shipped models have been rebuilt since it was computed.';
}
