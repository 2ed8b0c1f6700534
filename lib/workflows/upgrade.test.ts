import { expect, test } from "vitest";
import { readMigrations } from "@/db/engine/migrations";
import { createStore } from "@/db/store";
import { testDatabase } from "@/harness/unit/database";
import { createWorld } from "@/harness/unit/world";
import { findUser } from "@/lib/accounts/find";
import { catchUpWithRelease } from "./upgrade";

test("after format 6, guests have mail on again, names are found anew, and sessions know their sign-in", async () => {
  const engine = process.env.TEST_ENGINE === "postgres" ? "postgres" : "sqlite";
  const { connect } = await testDatabase(engine);
  const released = await connect(readMigrations(".", engine).slice(0, 6));
  const statements = [
    `insert into users (id, name, name_key, loose_name, created_at, is_guest, alert_by_mail) values
      ('guest', 'Cy', null, null, 0, true, false), ('account', 'أحمد', 'أحمد', '${"أحمد".normalize("NFD")}', 0, false, false)`,
    "insert into sessions (id, user_id, expires_at) values ('session', 'account', 31536000007)",
  ];
  await released.batch(statements.map((sql) => ({ toSQL: () => ({ sql, params: [] }) })));

  const store = createStore(await connect());
  const context = { ...(await createWorld()).context, store };
  await catchUpWithRelease(context);
  expect(await store.users.byId("guest")).toMatchObject({ alertByMail: true });
  expect(await findUser(context, "احمد")).toMatchObject({ id: "account", alertByMail: false });
  expect(await store.sessions.userOf("session", 0)).toMatchObject({ signedInAt: 7 });
});
