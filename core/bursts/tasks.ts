export { countBackground } from './background/count.ts';
export { sharedTimeline } from './detector/shared-timeline.ts';
export { clusterTexts } from './notification/cluster.ts';
export { replayIncidents, replayTopics } from './watch/pass.ts';
export { shareTerms, watchShare } from './watch/watch-everything.ts';
