import { raw, type Reader, sql, type Sql } from '../case/sql.ts';

export interface TableColumn {
  name: string;
  type: string;
}

/** A table's or column's name, for use in a statement. */
export function quoted(name: string): Sql {
  return raw(`"${name.replaceAll('"', '""')}"`);
}

export function tableNames(reader: Reader): Promise<string[]> {
  return reader.value<string[]>(sql`
    SELECT list(table_name ORDER BY table_name) FROM duckdb_tables() 
    WHERE database_name = current_database()`);
}

export function sequenceNames(reader: Reader): Promise<string[]> {
  return reader.value<string[]>(sql`
    SELECT list(sequence_name ORDER BY sequence_name) FROM duckdb_sequences() 
    WHERE database_name = current_database()`);
}

export function columnsOf(reader: Reader, table: string): Promise<TableColumn[]> {
  return reader.all<TableColumn>(
    sql`SELECT column_name AS name, column_type AS type FROM (DESCRIBE ${quoted(table)})`,
  );
}
