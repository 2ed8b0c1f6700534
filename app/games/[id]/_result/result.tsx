import type { ReactNode } from "react";
import { Notice } from "@/app/_frame/notice";
import { KeepGames } from "@/app/_guest/keep";
import { DiceRow } from "@/app/_ui/die";
import { Named } from "@/app/_ui/named";
import { Rivals } from "@/app/_ui/rivals";
import { ToldNotices } from "@/app/_ui/told";
import { awaitingViewer } from "@/app/_web/awaiting";
import { gamePath } from "@/app/_web/paths";
import { visit, words } from "@/app/_web/visit";
import { clubAtResult } from "@/lib/clubs/at-result";
import { bestTurnOf } from "@/lib/core/rules/highlights";
import { eveningAt } from "@/lib/game-views/evening";
import type { GameView } from "@/lib/game-views/game-view";
import { nextGame } from "@/lib/game-views/my-games";
import { sitterOf } from "@/lib/words/board/card";
import { newsOf } from "@/lib/words/board/news";
import { type Headline, scoreValues, whoIs } from "@/lib/words/headline";
import { nextGameLink } from "@/lib/words/next-game";
import { wordEvening, wordLastEntry } from "@/lib/words/pad";
import { WholeCard } from "../_card/whole-card";
import { Cheer } from "../_effects/cheer";
import { Talk } from "../_talk/talk";
import { LeagueLink } from "../league-link";
import { NewsList } from "../news-list";
import { RulesAndDice } from "../terms";
import { ClubInvitation, FoundClub, TallyAtResult } from "./club";
import { Lead } from "./lead";
import { PadCard } from "./pad-card";
import { Podium, STEPS } from "./podium";
import { WaysOn } from "./ways-on";

/** Who won, and the ways on. How luck and choices split it is left to the review. */
export async function GameResult({
  game,
  headline,
}: {
  game: GameView;
  headline: Headline;
}): Promise<ReactNode> {
  const { t } = words();
  const { context, viewer } = await visit();
  const next = viewer && (await nextGame(context, viewer, await awaitingViewer(), game.id));
  const { me, hasWon, rivals } = game;
  const evening = wordEvening(words(), await eveningAt(context, game));
  const written = game.canCorrect && wordLastEntry(words(), game);
  const club = await clubAtResult(context, viewer, game);
  const record = club?.is !== "member" && me && rivals && (
    <section className="paper stack">
      <h2>{t("rivals.ours")}</h2>
      <Rivals me={me} rivals={rivals} />
    </section>
  );
  // With more players than the podium has steps, the other places and the records would push Rematch off a phone's screen.
  const isShort = game.seats.length <= STEPS;
  // So would the best moment, beside a tally or the choice of who starts.
  const isCrowded = club?.is === "member" || game.playsAgainAtOnce;
  // In a game for two, the other's last turn can come after the visitor's, and no board has shown it.
  const latest = me && game.seats.length === 2 ? game.latest.filter(({ seat }) => !seat.isMe) : [];

  return (
    <div id="turn" className="columns result">
      <div className="stack">
        <h1 tabIndex={-1} data-mine={hasWon || undefined}>
          <Named text={headline.main} players={game.seats} />
          <span className="spoken">{`: ${headline.detail}`}</span>
        </h1>
        {(hasWon || game.isPersonalBest) && (
          <Cheer text={game.isPersonalBest ? t("moment.best", { points: me?.total ?? 0 }) : undefined} />
        )}
        <Podium game={game} />
        {evening && (
          <p className="centred">
            <Named text={evening} players={game.seats} />
          </p>
        )}
        {club?.is === "member" && <TallyAtResult {...club} />}
        {isShort && record}
        {!isCrowded && <BestMoment game={game} />}
        {latest.length > 0 && (
          <NewsList
            news={newsOf(words(), { ...game, departed: [], latest })}
            players={game.seats.map((seat) => sitterOf(words(), seat))}
            isBrief
          />
        )}
        {written && (
          <p className="notice" role="status">
            <Named text={written} players={game.seats} />
          </p>
        )}
        <Notice />
        <ToldNotices told={game.told} />
        <WaysOn game={game} next={next && nextGameLink(words(), next)} />
        {club?.is === "invited" && <ClubInvitation notice={club.notice} />}
        {club?.is === "none-yet" && <FoundClub gameId={game.id} />}
        {!isShort && <Podium game={game} isRest />}
        {!isShort && record}
        {isCrowded && <BestMoment game={game} />}
        <LeagueLink game={game} />
      </div>
      <div className="stack">
        {game.canCorrect ? <PadCard game={game} /> : <WholeCard game={game} />}
        <Talk game={game} />
        {me?.role === "guest" && <KeepGames next={gamePath(game.id)} />}
        <Lead game={game} />
        <RulesAndDice game={game} />
      </div>
    </div>
  );
}

/** The visitor's own best turn, or for anyone else the winner's. */
function BestMoment({ game }: { game: GameView }): ReactNode {
  const { t, plainNameOf } = words();
  const seat = game.me ?? game.seats.find(({ rank }) => rank === 1);
  const best = seat && !seat.out && bestTurnOf(seat.turns);
  if (!best) return null;
  const { turn, round } = best;
  const dice = turn.rolls.at(-1)?.dice;
  const values = {
    ...whoIs(words(), seat),
    name: plainNameOf(seat),
    ...scoreValues(words(), game.rules, turn),
    round,
  };
  return (
    <p className="best-moment">
      <span>
        <strong>{t("moment.title")}</strong>{" "}
        <small>
          <Named
            text={t("moment.turn", { ...values, points: turn.score.points + turn.bonus })}
            players={[seat]}
          />
        </small>
      </span>
      {dice && <DiceRow dice={dice} />}
    </p>
  );
}
