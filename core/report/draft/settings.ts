export const ORDER_SETTING = 'report order';
export const TITLE_SETTING = 'report title';

/** The actions that arrange the report, and change nothing that an analysis says. */
export const DRAFTING = [
  'edit section',
  'pin',
  'unpin',
  `setting ${ORDER_SETTING}`,
  `setting ${TITLE_SETTING}`,
];
