import { sql } from '../case/sql.ts';
import { LINK_ID } from '../text/words.ts';

/** An address up to its last letter, digit or slash, so that a full stop after it is left out. */
const ADDRESS = String.raw`https?://[!#-;=?-~]*[\w/]`;

export const HAS_LINK = sql`(list_contains(tokens, ${LINK_ID}::UINTEGER) OR links IS NOT NULL)`;

/** A post's links: expanded where its source gives them, and otherwise as written. */
export const LINKS = sql`coalesce(string_split(links, chr(10)), regexp_extract_all(text, ${ADDRESS}))`;
