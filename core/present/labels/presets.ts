/** Tasks to start from. The second has the seven topics of the FIRE 2016 microblog track. */
export const PRESETS = {
  relevance: {
    name: 'relevance',
    question: 'Does this matter to the review?',
    labels: [
      {
        name: 'relevant',
        criteria: 'Reports damage, deaths, injuries, warnings, evacuations, needs or help.',
      },
      { name: 'irrelevant', criteria: 'Chatter, jokes, adverts, or only sympathy.' },
    ],
  },
  'fire-2016': {
    name: 'topics',
    question: 'Which relief topic is this about?',
    labels: [
      {
        name: 'resources available',
        criteria: 'Food, water, tents, blankets, transport or volunteers are available or sent.',
      },
      {
        name: 'resources needed',
        criteria: 'People need or ask for food, water, tents, blankets, power or volunteers.',
      },
      {
        name: 'medical resources available',
        criteria: 'Doctors, medical teams, medicines, blood or ambulances are available or sent.',
      },
      {
        name: 'medical resources needed',
        criteria: 'Doctors, medicines, blood or medical supplies are needed or running out.',
      },
      {
        name: 'resources at a place',
        criteria: 'Supplies are needed or available in a named village, camp or district.',
      },
      {
        name: 'organisations at work',
        criteria: 'What a charity, the army or a government is doing for relief and rescue.',
      },
      {
        name: 'damage and repair',
        criteria: 'Buildings, roads, airports, power or phones are damaged, collapsed or restored.',
      },
      { name: 'none of these', criteria: '' },
    ],
  },
};
