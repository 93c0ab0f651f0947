export { countBackground } from './background/count.ts';
export { replayPosts } from './watch/pass.ts';
