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
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
};

/** Any thrown value as one line for the analyst. */
export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { code, path } = error as NodeJS.ErrnoException;
  const cause = code && SYSTEM_CAUSES[code];
  if (cause) return path ? `${path}: ${cause}` : cause;
  return error.message.split('\n')[0];
}
