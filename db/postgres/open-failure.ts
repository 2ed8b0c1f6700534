import { StorageError } from "../engine/storage-error";

/** By PostgreSQL's or Node's code for an error, or by its words where it has no code of its own. */
const REMEDIES: readonly (readonly [RegExp, string])[] = [
  [
    /^(42501|3F000) /,
    "As an administrator, run in that database: GRANT ALL ON SCHEMA public TO the user in DATABASE_URL, who must also own any tables of Mini Dice there.",
  ],
  [/^25006 /, "Point DATABASE_URL at the primary server, which can be written to."],
  [/^3D000 |no such database/, "Create the database, or correct its name in DATABASE_URL."],
  [
    /^\w*(CERT|UNABLE_TO_VERIFY)/,
    "Add ?sslmode=verify-full&sslrootcert=FILE to DATABASE_URL, with the certificate that signed the server's and the host that it names, or ?sslmode=no-verify to encrypt without checking.",
  ],
  [/does not support SSL/, "Turn on TLS in the database, or take sslmode out of DATABASE_URL."],
  [
    /pg_hba|SSL required/,
    "Allow this machine and user in pg_hba.conf, or add ?sslmode=verify-full if the server demands TLS.",
  ],
  [
    /^28|password|authentication|Invalid URL|URI malformed/i,
    "Check the user and password in DATABASE_URL, and write % # / ? in them as %25 %23 %2F %3F.",
  ],
  [
    /^(ENOENT|EACCES) /,
    "Check the files and sockets that DATABASE_URL names, and that this user may read them.",
  ],
  [/statement pooling/, "Set the pooler's pool_mode to transaction or session."],
  [
    /^(E[A-Z_]+|57P03|53300) |timeout|terminated/,
    "Check that it is running, and the host and port in DATABASE_URL.",
  ],
];

/** What went wrong while opening the database, as one line with its remedy. */
export function describeOpenFailure(doing: "connect to" | "set up", error: unknown): StorageError {
  if (error instanceof StorageError) return error;
  const { message, code = "" } = error as NodeJS.ErrnoException;
  const remedy =
    REMEDIES.find(([sign]) => sign.test(`${code} ${message}`))?.[1] ?? "The database's own log may say more.";
  return new StorageError(
    `Cannot ${doing} the database in DATABASE_URL: ${(message || code).replace(/\s+/g, " ")}. ${remedy}`,
  );
}
