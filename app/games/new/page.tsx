import type { ReactNode } from "react";
import { Form, type Options, Select } from "@/app/_ui/form";
import { Shell } from "@/app/_ui/shell";
import { requireViewer } from "@/app/_web/auth";
import { MAX_SEATS } from "@/lib/game/state";
import { createGameAction } from "./actions";

const PLAYER_COUNTS: Options = Array.from({ length: MAX_SEATS }, (_, index) => [
  String(index + 1),
  index === 0 ? "1 (just me)" : String(index + 1),
]);

export default async function NewGamePage(): Promise<ReactNode> {
  await requireViewer("/games/new");
  return (
    <Shell title="New game" width="narrow">
      <div className="paper stack">
        <h1>New game</h1>
        <Form action={createGameAction}>
          <Select
            name="players"
            label="Players"
            hint="You get a link to send to the others."
            options={PLAYER_COUNTS}
            defaultValue="2"
          />
          <Select
            name="starter"
            label="Who starts"
            options={[
              ["lot", "Drawn by lot"],
              ["me", "I do"],
            ]}
          />
          <button className="primary">Create game</button>
        </Form>
      </div>
    </Shell>
  );
}
