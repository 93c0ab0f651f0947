import type { ModelCard } from '../../core/learning/model/card.ts';

type Description = Omit<ModelCard, 'name' | 'method' | 'scores' | 'curves'>;

const T26 =
  'CrisisLexT26, 21 events of 2012 and 2013, labelled by crowd workers (Olteanu, Vieweg and Castillo 2015; MIT)';
const T6 = 'Off-topic posts of CrisisLexT6 (Olteanu, Castillo, Diaz and Vieweg 2014; MIT)';
const IDRISI = 'Texts of IDRISI (Suwaileh, Elsayed and Imran 2023; CC BY 4.0)';
const ARK =
  'Everyday posts of the ARK part-of-speech set (Gimpel et al. 2011, Owoputi et al. 2013; CC BY 3.0)';
const BANTER = 'Invented jokes and grumbles, model-labelled';
const WRITTEN = 'Invented posts of both kinds, model-labelled';
const CLASSES = 'Lists of words with a like meaning, written by a language model';

const CRISIS_LANGUAGES = 'English; less well Spanish, Italian, Portuguese, Filipino and Russian';
const DATED = 'Its labels are for posts of 2012 and 2013. It reads no pictures or linked pages.';
const ENGLISH = 'English, and a few words of other languages';
const WITH_CREDIT = 'CC BY 4.0, with the credits of its data';

export const DESCRIPTIONS: Record<string, Description> = {
  informative: {
    summary:
      'Tells posts that carry information about a disaster from sympathy, opinion, jokes and chatter.',
    data: [T26, T6, BANTER, CLASSES],
    licence: 'MIT',
    languages: CRISIS_LANGUAGES,
    limits: [
      'It does not know which event a case is about: news of any disaster is informative.',
      DATED,
    ],
  },
  type: {
    summary:
      'Says what a post is about: people affected, infrastructure, donations, caution, sympathy, or something else.',
    data: [T26, T6, BANTER, CLASSES],
    licence: 'MIT',
    languages: CRISIS_LANGUAGES,
    limits: [
      'A post gets one type, though it may speak of several.',
      '"other" takes general news about the event, as well as jokes, grumbles and chatter.',
      DATED,
    ],
  },
  source: {
    summary:
      'Guesses where a post’s information comes from: an eyewitness, an official, the media, an aid organisation, a business or an outsider.',
    data: [T26, T6, 'Invented posts of witnesses and organisations, model-labelled', CLASSES],
    licence: 'MIT',
    languages: CRISIS_LANGUAGES,
    limits: [
      'It reads the wording and not the account, so it is the weakest of the shipped models. It verifies nothing.',
      DATED,
    ],
  },
  fire: {
    summary:
      'Tells posts about an actual fire, of any kind, from other senses of the word and from chatter.',
    data: [WRITTEN, `Posts on fires in ${T26}`, IDRISI, ARK, CLASSES],
    licence: WITH_CREDIT,
    languages: ENGLISH,
    limits: [
      'A post with no word for fire, flames, burning or smoke is "other", even if it is about a fire.',
      'Fire crews at a flood or a crash are often taken for a fire.',
      'Its probabilities assume that the two labels are about equally common among posts with a fire word.',
    ],
  },
  literal: {
    summary:
      'Tells posts about an actual flood, storm, earthquake, explosion or landslide from figures of speech.',
    data: [WRITTEN, BANTER, `Posts that name a hazard in ${T26}`, IDRISI, ARK, CLASSES],
    licence: WITH_CREDIT,
    languages: ENGLISH,
    limits: [
      'It is made for posts that hold a hazard word, and does not say which hazard they report.',
      'Jokes about a real disaster can go either way.',
    ],
  },
};

export const RELIEF_DESCRIPTION: Description = {
  summary:
    'Tells needs from goods and services on offer, from money, and from other talk of the response. The labelling queue starts from its scores.',
  data: [
    'Model-labelled texts of CrisisLexT26 and T6 (Olteanu and others 2014, 2015; MIT)',
    IDRISI,
    CLASSES,
  ],
  licence: WITH_CREDIT,
  languages: 'English',
  limits: [
    'Its labels came from a language model.',
    'Most of its posts were picked for seeming to be about relief, so it overstates how much of an archive is.',
  ],
};
