/** Requests for help and offers of it. The model `type` finds the posts, and words sort them. */
import { Refusal } from '../errors.ts';
import { allOf } from '../present/query.ts';

export const ABOUT_HELP = 'predicted:type=donations -unfamiliar:type';

/** A word matches by its stem, and a quoted one exactly. An underscore stands for a space. */
function anyOf(words: string): string {
  return words.trim().split(/\s+/).join(' OR ').replaceAll('_', ' ');
}

const NEEDS = anyOf(`need urgent urgently request seeking shortage "looking_for" "calling_for"
  "running_out" "please_send" "please_bring" necesita necesitan precisa precisam servono kailangan`);
const NOT_NEEDS = anyOf('"in_need" "if_you_need" "who_need" "no_need" "anyone_needs"');
/** With these, "donate" is the writer's own giving, and no appeal. */
const OWN_GIVING = anyOf('"will_donate" "we_donate" "happy_to_donate" "pledge_to_donate"');
const APPEALS = anyOf('"donate" appeal "please_give" "please_help" donar "doe" donare');
const OFFERS = anyOf(`offer available free "donated" "donates" "donating" pledge provide distribute
  deliver "sent" "sends" "sending" ofrece oferece offre`);
const ASKING = `((${NEEDS}) -(${NOT_NEEDS})) OR ((${APPEALS}) -(${OWN_GIVING}))`;

export const SIDES = { need: ASKING, offer: `(${OFFERS} OR ${OWN_GIVING}) -(${ASKING})` };
export type Side = keyof typeof SIDES;

const IN_KIND = {
  volunteers: anyOf('volunteer voluntarios voluntários volontari'),
  food: anyOf('food meal rice "canned" groceries alimentos víveres comida cibo'),
  water: anyOf('water agua acqua tubig'),
  shelter: anyOf('shelter "tent" "tents" accommodation "housing" "beds" tarp albergue abrigo'),
  medical: anyOf('medical medicine doctor nurse blood sangre sangue medicamentos'),
  clothing: anyOf('clothes blanket diapers toiletries ropa roupas coperte'),
  transport: anyOf('transport truck boat fuel "generator" "generators" "batteries"'),
  animals: anyOf('"animal" "animals" pet horse livestock wildlife'),
};
const MONEY = anyOf('money cash fund fundraiser dollars dinero dinheiro fondi');
const GOODS = anyOf('"goods" "supplies" items');

/** An appeal that names nothing else is for money. */
export const KINDS_OF_HELP = {
  money: `${MONEY} OR ((${APPEALS} OR "donated" OR "donates" OR pledge) -(${[...Object.values(IN_KIND), GOODS].join(' OR ')}))`,
  ...IN_KIND,
};
export type KindOfHelp = keyof typeof KINDS_OF_HELP;

/** What `need:KIND` or `offer:KIND` stands for. */
export function helpQuery(side: Side, kind: string): string {
  const found = Object.entries({ any: '', ...KINDS_OF_HELP }).find(
    ([name]) => name === kind.toLowerCase(),
  );
  if (found) return allOf(ABOUT_HELP, SIDES[side], found[1]);
  throw new Refusal(`Choose from any, ${Object.keys(KINDS_OF_HELP).join(', ')}.`);
}
