interface Drafted {
  stale?: boolean;
  editIsStale: boolean;
  edit: {
    title: string | null;
    comment: string | null;
    rewritten: object | null;
    dropped: boolean;
  };
}

export function isOutOfDate({ stale, editIsStale }: Drafted): boolean {
  return stale === true || editIsStale;
}

/** What there is to know about a section beside its title, the most pressing first. */
export function sectionStates(section: Drafted): string[] {
  const { edit } = section;
  const isEdited = [edit.title, edit.comment, edit.rewritten].some((part) => part !== null);
  return [
    edit.dropped && 'dropped',
    isOutOfDate(section) && 'out of date',
    isEdited && 'edited',
  ].filter((state) => state !== false);
}
