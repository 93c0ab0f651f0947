export { importFiles } from './intake/import-files.ts';
export { rereadPosts } from './intake/reread.ts';
export { findRecord } from './reading/find-record.ts';
export { previewTables } from './reading/preview.ts';
export { tokenise } from './intake/tokenise.ts';
