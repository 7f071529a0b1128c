// What an error of SQLite or Postgres says about trying again. Postgres's codes are SQLSTATEs.

const codeOf = (error: unknown) => (error as { code?: string } | null)?.code ?? '';

/** The file or a table is damaged, which no wait mends. */
export const isDamage = (error: unknown) =>
  /^SQLITE_(CORRUPT|NOTADB)|^XX00[12]/.test(codeOf(error));

/** The disk is full or failing, though a smaller write may still succeed. */
export const isDiskFailure = (error: unknown) =>
  /^SQLITE_(FULL|IOERR)|^53100|^58030/.test(codeOf(error));

/** The database refuses these very values, and would take others. */
export const isBadWrite = (error: unknown) =>
  isDamage(error) ||
  /^SQLITE_(CONSTRAINT|TOOBIG|MISMATCH)|^(22|23|54|P0)\w{3}$/.test(codeOf(error));
