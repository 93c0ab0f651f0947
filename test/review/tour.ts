/**
 * Each step clicks the controls that it names, in turn. What then shows is audited, and a dialog
 * or a menu is closed again. A name is a tab's, a button's, a menu item's or a segment's.
 */
export type Tour = Record<string, (string | RegExp)[][]>;

/** In parts, so that each fits a test's time. */
export const TOURS: Tour[] = [
  {
    Overview: [['Search syntax'], ['All times'], ['Enlarge the timeline']],
    Posts: [[], ['Saved'], ['Export'], ['a post'], [/original record/i]],
    Replay: [
      [],
      ['Keyword levels'],
      ['New replay'],
      [/^fire, /],
      ['Save “Alert timeline”'],
      ['Player'],
      ['Policy'],
      ['Official timeline'],
      ['Compare runs'],
    ],
  },
  {
    Label: [
      [],
      ['Find threads again'],
      ['Tasks and files'],
      ['Tasks and files', 'Edit this task'],
      ['Posts'],
      ['Search'],
      ['Decisions'],
      ['Ranking'],
      ['Periods'],
      ['Edit the dictionary'],
      ['Filter'],
    ],
    Models: [['Options'], ['Experiments'], ['Lexicon']],
    Facts: [[], ['Saved pages'], ['What to read'], ['Statements'], ['Map']],
  },
  {
    Questions: [
      [],
      ['Declare an outage'],
      ['Exclusions'],
      ['Exclude a query'],
      ['Topics'],
      ['Add a topic'],
      ['Claims'],
      ['Add a claim'],
      ['Enter in the register'],
      ['Enter in the register', 'Save', 'Name the correction'],
      ['Our accounts', /@demo_RangesFire/],
      ['Spot checks'],
    ],
    Report: [[], ['Edit section'], ['Save report'], ['Preview'], ['Custody']],
    Sources: [[], ['Withdraw…'], ['Take labels from a column…']],
  },
];
