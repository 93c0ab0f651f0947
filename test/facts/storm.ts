/** A storm whose toll rises to 75, with a much-retweeted error and separate tolls abroad. */
export const STORM = [
  'Hurricane Mona is now a Category 4 storm near Florida',
  'Category 4 hurricane Mona closes schools in Miami',
  'Hurricane Mona kills 52 in Haiti',
  '52 dead in Haiti after the hurricane, police say',
  'Mona leaves 11 dead in Cuba',
  'Hurricane death toll at 4',
  '4 dead after the hurricane',
  'The hurricane has killed four people',
  { text: 'Hurricane horror: 900 dead', author: 'loud' },
  ...Array<string>(12).fill('RT @loud: Hurricane horror: 900 dead'),
  'Hurricane toll rises to 19 in Florida',
  'Florida mourns 19 dead after the hurricane',
  'Hurricane Mona death toll now 75',
  'Officials say 75 people died in the hurricane',
  'Hurricane Mona destroys 300 homes in Miami',
  'Shelter open in Quillby Flat after the hurricane #MiamiStrong',
];
