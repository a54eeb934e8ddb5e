const hex = (word, encoding) => Buffer.from(word, encoding).toString('hex');

/** The forms that a word can take in a row read as text: plain, percent-encoded, and as the bytes of a `bytea`. */
const formsOf = (word) => [word, encodeURIComponent(word), hex(word, 'utf8'), hex(word, 'utf16le')];

/** The tables that hold any of the words, among all of ours and the planner's statistics. `api` is from `useApp`. */
export async function tracesOf(api, words) {
  const tables = await api.sql(`
    SELECT format('%I.%I', schemaname, tablename) AS name FROM pg_tables
    WHERE schemaname NOT IN ('pg_catalog', 'information_schema') OR tablename LIKE 'pg\\_statistic%'`);
  const pattern = words.flatMap(formsOf).join('|');
  const found = [];
  for (const { name } of tables) {
    const rows = await api.sql(`SELECT FROM ${name} t WHERE t::text ~* '${pattern}' LIMIT 1`);
    if (rows.length > 0) found.push(name);
  }
  return found;
}
