import { setTimeout as sleep } from "node:timers/promises";
import { type FormFields, HttpPlayer } from "../http-player";

const PATIENCE_MS = 60_000;

/** A lost connection is expected, and `fetch` gives it as a TypeError's cause. An answer that is wrong is not. */
async function patiently<T>(request: () => Promise<T>): Promise<T> {
  for (const until = Date.now() + PATIENCE_MS; ;) {
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof TypeError && error.cause) || Date.now() > until) throw error;
      await sleep(100);
    }
  }
}

/** A player who reloads until the server answers, which sends a form again just as it was. */
export class PatientPlayer extends HttpPlayer {
  /** How often the latest form was sent. */
  sendings = 0;

  override page(path: string): Promise<string> {
    return patiently(() => super.page(path));
  }

  override send(path: string, fields: FormFields): Promise<string> {
    this.sendings = 0;
    return patiently(() => {
      this.sendings++;
      return super.send(path, fields);
    });
  }
}
