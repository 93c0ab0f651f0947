import type { ExperimentName } from '../../../core/present/models/choices.ts';

/** The question that each experiment answers, and where it comes from. */
export const ABOUT: Record<ExperimentName, string> = {
  curves: 'Would more labels help, and which model learns fastest? Steps of 5%, as in Power et al.',
  features:
    'Which of the six feature groups of Power et al. matter? All 63 combinations are tested.',
  transductive:
    'Do unlabelled posts help when labels are few? The SVM against the transductive SVM, as in Power et al.',
  learners: 'How do the features and learners that Win and Aung compared do on these labels?',
  balance: 'When one label is rare, is it better to weight it, or to drop posts of the others?',
  events: 'Does a model of one event work on another? Each imported file counts as an event.',
  domain:
    'Do several past events together prepare a model for a new one? Each file counts as an event.',
  layers: 'How well does it work to find the informative posts first, and then their type?',
  model: 'How well does a shipped or imported model agree with these labels?',
};
