import { randomBytes } from "node:crypto";
import pg from "pg";

export const POSTGRES = process.env.TEST_POSTGRES_URL;

async function administer(server: string, statement: string) {
  const client = new pg.Client(server);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** A new, empty database on the tests' PostgreSQL server. */
export async function scratchPostgres(server = POSTGRES ?? "") {
  const url = new URL(server);
  const name = `mini_dice_test_${randomBytes(6).toString("hex")}`;
  await administer(server, `create database ${name}`);
  url.pathname = name;
  return { url: url.href, drop: () => administer(server, `drop database ${name} with (force)`) };
}
