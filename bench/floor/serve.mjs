import { createServer } from "node:http";
import next from "next";

const app = next({ dir: import.meta.dirname });
await app.prepare();
const server = createServer({ keepAliveTimeout: 65_000 }, app.getRequestHandler()).listen(
  0,
  "127.0.0.1",
  () => {
    console.log(`The floor is ready at http://127.0.0.1:${server.address().port}`);
  },
);
