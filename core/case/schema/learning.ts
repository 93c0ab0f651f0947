export const tables = '';
