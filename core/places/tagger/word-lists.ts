/** Words that make a name of whatever stands beside them. */
export const LANDFORMS = new Set(
  `county co city town village district province parish island islands isle beach coast bay harbour
  harbor river creek lake valley canyon mountain mountains mount mt hill hills springs falls park
  keys banks street st road rd avenue ave highway hwy bridge port fort ft cape north south east
  west new`.split(/\s+/),
);

/** Words before the name of a storm or a person. */
export const TITLES = new Set(
  `hurricane typhoon cyclone storm superstorm huracan tifon bagyo bagyong president gov governor
  mayor minister pm mr mrs dr sen senator`.split(/\s+/),
);

/** Words that say the same of a name beside them, so that a rare one is as telling as a common one. */
const FAMILIES = [
  'in near across throughout around outside off toward towards along inside en em nel na',
  'from to into at for of de di da do',
  'and or y e',
  'north south east west northern southern eastern western central downtown coastal rural northeast northwest southeast southwest',
  'hit hits hitting struck strikes rocks rocked devastated devastates ravaged ravages slams batters leave leaving visit reaches approaches',
  'earthquake quake flood floods flooding fire fires wildfire wildfires bushfire bushfires explosion blast tsunami disaster tragedy',
  'residents resident area areas region police people man woman families communities officials mayor governor',
  'hospital school university college church airport hotel library stadium center centre hall',
  'county district province parish city town village island islands beach coast valley',
  'said says say news times post herald tribune via by',
];
export const FAMILY_OF = new Map(
  FAMILIES.flatMap((words, index) => words.split(' ').map((word) => [word, index + 1])),
);
export const LOCATING = 1;
