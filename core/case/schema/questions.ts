export const tables = `
CREATE TABLE excluded_posts (exclusion UINTEGER NOT NULL, seq UINTEGER NOT NULL);

-- The posts in play. Every analysis reads this view.
CREATE VIEW posts AS FROM imported_posts ANTI JOIN excluded_posts USING (seq);
`;
