export { assessLesson, preparePool, retrain } from './queue/lessons.ts';
export { bestPosts, fitForRanking, scorePosts } from './learn/rank.ts';
