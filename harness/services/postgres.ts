import { randomBytes } from "node:crypto";
import pg from "pg";

export const POSTGRES = process.env.TEST_POSTGRES_URL;

async function administer(statement: string) {
  const client = new pg.Client(POSTGRES);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** A new, empty database on the tests' PostgreSQL server. */
export async function scratchPostgres() {
  const url = new URL(POSTGRES!);
  const name = `mini_dice_test_${randomBytes(6).toString("hex")}`;
  await administer(`create database ${name}`);
  url.pathname = name;
  return { url: url.href, drop: () => administer(`drop database ${name} with (force)`) };
}
