/** Something the analyst can put right. The message is one line: what happened, and what to do. */
export class Refusal extends Error {}

/** An option or argument that makes no sense. The command line exits with status 2. */
export class WrongUsage extends Refusal {}

const SYSTEM_CAUSES: Record<string, string> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'part of the path is a file, not a folder',
  EISDIR: 'this is a folder, not a file',
  EEXIST: 'a file of that name is in the way',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EBUSY: 'it is open in another program. Close it there first',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
};

/** Where a code's usual meaning would mislead, by system call and code. */
const CAUSES_BY_CALL: Record<string, string> = {
  // A recursive mkdir reports any such failure as a missing folder.
  'mkdir ENOENT': 'the folder cannot be made: the disk is read-only, full or gone',
  // Windows will not replace a file that Word or Excel has open.
  'rename EPERM': 'it cannot be replaced: it is read-only, or open in another program',
};

/** Any thrown value as one line for the analyst. */
export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { code, path, syscall } = error as NodeJS.ErrnoException;
  const cause = code && (CAUSES_BY_CALL[`${syscall} ${code}`] ?? SYSTEM_CAUSES[code]);
  if (cause) return path ? `${path}: ${cause}` : cause;
  const [line] = error.message.split('\n');
  // DuckDB gives the system's words for a failed write, and no code.
  if (line.includes('No space left on device')) return SYSTEM_CAUSES.ENOSPC;
  return line.includes('Read-only file system') ? SYSTEM_CAUSES.EROFS : line;
}
