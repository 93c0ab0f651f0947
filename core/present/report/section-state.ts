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

/** What there is to know about a section beside its title, the most pressing first. */
export function sectionStates({ stale, editIsStale, edit }: Drafted): string[] {
  const isEdited = [edit.title, edit.comment, edit.rewritten].some((part) => part !== null);
  return [
    edit.dropped && 'dropped',
    (stale === true || editIsStale) && 'out of date',
    isEdited && 'edited',
  ].filter((state) => state !== false);
}
