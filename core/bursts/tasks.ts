export { countBackground } from './background/count.ts';
export { clusterTexts } from './notification/cluster.ts';
export { replayPosts } from './watch/pass.ts';
