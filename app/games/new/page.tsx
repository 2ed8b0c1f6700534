import type { ReactNode } from "react";
import { Checkbox, Field, Form, type Options, Select } from "@/app/_ui/form";
import { Sheet } from "@/app/_frame/sheet";
import { requireViewer } from "@/app/_web/auth";
import { type PageProps, withQuery } from "@/app/_web/paths";
import { DEADLINE_DAYS } from "@/lib/core/game/clock";
import { RULE_SETS } from "@/lib/core/rules/rule-sets";
import { MAX_SEATS } from "@/lib/core/rules/state";
import { recentOpponents } from "@/lib/play/invitations";
import { plural } from "@/lib/words/format";
import { scope } from "@/server/scope";
import { BOT_OPTIONS } from "../[id]/terms";
import { createGameAction } from "./actions";
import styles from "./new-game.module.css";

const PLAYER_COUNTS: Options = Array.from({ length: MAX_SEATS }, (_, index) => [
  String(index + 1),
  index === 0 ? "1 (just me)" : String(index + 1),
]);
const BOT_COUNTS: Options = Array.from({ length: MAX_SEATS }, (_, count) => [
  String(count),
  count === 0 ? "None" : String(count),
]);
const RULES: Options = Object.values(RULE_SETS).map(({ id, name }) => [id, name]);
const PACES: Options = [
  ["in-turn", "In turn, one after the other"],
  ["own-pace", "Own pace, with no waiting"],
];
const DEADLINES: Options = [
  ["", "No limit"],
  ...DEADLINE_DAYS.map((days) => [String(days), plural(days, "day")] as const),
];

export default async function NewGamePage({ searchParams }: PageProps): Promise<ReactNode> {
  const invite = (await searchParams).invite?.toString();
  const viewer = await requireViewer(withQuery("/games/new", { invite }));
  const opponents = await recentOpponents(scope().context, viewer);
  return (
    <Sheet title="New game">
      <Form action={createGameAction}>
        <Select
          name="players"
          label="Players"
          hint="Counting you and any bots. You get a link to send to the others."
          options={PLAYER_COUNTS}
          defaultValue="2"
        />
        <Field
          name="invite"
          label="Invite by username (optional)"
          hint="Separate several with commas."
          defaultValue={invite}
          autoCapitalize="none"
          autoComplete="off"
        />
        {opponents.length > 0 && (
          <fieldset className="row">
            <legend>Invite recent opponents</legend>
            {opponents.map((name) => (
              <Checkbox key={name} name="opponent" value={name} label={name} />
            ))}
          </fieldset>
        )}
        <div className={styles.pair}>
          <Select name="bots" label="Bots" options={BOT_COUNTS} />
          <Select name="level" label="Their level" options={BOT_OPTIONS} defaultValue="steady" />
        </div>
        <div className={styles.pair}>
          <Select name="rules" label="Rules" options={RULES} />
          <Select
            name="starter"
            label="Who starts"
            options={[
              ["lot", "Drawn by lot"],
              ["me", "I do"],
            ]}
          />
        </div>
        <Select name="pace" label="Pace" options={PACES} />
        <Select
          name="deadline"
          label="Time for each turn"
          hint="A missed turn is scored as it lies. Miss two in a row and you are out."
          options={DEADLINES}
        />
        <Checkbox name="hints" label="Allow hints" hint="Every player may ask the coach for the best move." />
        <button className="primary">Create game</button>
      </Form>
    </Sheet>
  );
}
