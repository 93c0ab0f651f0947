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
