"use client";

import dynamic from "next/dynamic";
import { type ReactNode, useDeferredValue, useEffect, useMemo, useState } from "react";
import { Unanswered } from "@/app/_frame/unanswered";
import { LiveUpdates } from "@/app/_live/live-updates";
import { type Packed, unpack } from "@/app/_ui/packed";
import { closeDrawers, useDrawers } from "@/app/_ui/use-drawers";
import { FiveAlike } from "../_effects/five-alike";
import { type Answer, moveAction } from "./actions";
import { Bar } from "./bar";
import styles from "./board.module.css";
import { Buttons } from "./buttons";
import { Card } from "./card";
import { Drawers } from "./drawers";
import type { BoardProps } from "./props";
import { Reminder } from "./reminder";
import { Seats } from "./seats";
import type { Setting } from "./setting";
import { Tray } from "./tray";
import { useAnswer } from "./use-answer";
import { useBoardPoll } from "./use-board-poll";
import { useKeys } from "./use-keys";
import { useMove } from "./use-move";

// Without JavaScript it gives nothing, as a form's action should.
const formAction = moveAction as (form: FormData) => Promise<undefined>;

// Few boards ever need it.
const Thinking = dynamic(() => import("./thinking"));

interface Props {
  readonly setting: Packed<Setting>;
  readonly answer: Packed<Answer>;
  /** The inside of its drawer. Few boards have one, so the server renders it. */
  readonly invitation: ReactNode;
}

export function Board({ setting: packed, answer, invitation }: Props): ReactNode {
  const setting = useMemo(() => unpack(packed), [packed]);
  const [{ view, said = {} }, take] = useAnswer(answer);
  const move = useMove(view, take);
  const isOffline = useBoardPoll(setting.id, view, take);
  useKeys();
  useDrawers();

  // What an action has to say is said in the tray, which a drawer would cover.
  const { message } = said;
  useEffect(() => {
    if (message && message.kind !== "reminder") closeDrawers();
  }, [message]);

  // A tapped face keeps its column on the card until the turn moves on.
  const turn = view.pair.join();
  const [tapped, setTapped] = useState({ turn, seat: said.card });
  const beside =
    (tapped.turn === turn && tapped.seat !== view.pair[0] ? tapped.seat : undefined) ?? view.pair[1];

  // Closed drawers can wait until the dice have been painted.
  const behind = useDeferredValue(view);
  const board: BoardProps = { setting, view, said, move };
  return (
    <main id="main" className={styles.screen}>
      <title>{view.title}</title>
      <Bar {...board} isOffline={isOffline} />
      <form
        id="turn"
        className={styles.turn}
        // eslint-disable-next-line no-restricted-syntax -- useMove sends it, and the tray says when that fails.
        action={formAction}
        onSubmit={move.send}
        data-rows={Math.ceil(setting.boxes.length / 2)}
        data-sending={move.sending && ""}
      >
        {/* Enter in a field presses the form's first button, which without this would be a score or Roll. */}
        <input type="submit" name={setting.pad && "enter"} disabled={!setting.pad} hidden />
        <input type="hidden" name="game" value={setting.id} />
        {view.me !== undefined && <input type="hidden" name="moveCount" value={view.moveCount} />}
        <input type="hidden" name="once" value={view.once} />
        <div className={styles.scrolling}>
          <Seats {...board} onTap={(seat) => setTapped({ turn, seat })} />
          <Card {...board} beside={beside} />
        </div>
        <Tray {...board} />
        <Buttons {...board} />
      </form>
      <Drawers setting={setting} view={behind} tapped={said.card} invitation={invitation} />
      {message?.kind === "reminder" && <Reminder reminder={message} close={setting.labels.close} />}
      {view.fiveAlike && (
        <FiveAlike
          key={view.fiveAlike.turn}
          {...view.fiveAlike}
          player={setting.players[view.fiveAlike.seat]}
        />
      )}
      <p className="spoken" role="status">
        {view.announcement}
      </p>
      <Unanswered text={setting.labels.unanswered} />
      <LiveUpdates gameId={setting.id} />
      {(view.isThinking ?? said.awaitsHint) && (
        <Thinking isThinking={view.isThinking} awaitsHint={said.awaitsHint} />
      )}
    </main>
  );
}
