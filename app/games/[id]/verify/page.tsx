import type { ReactNode } from "react";
import { NotFound } from "@/app/_frame/not-found";
import { Shell } from "@/app/_frame/shell";
import { TableHead } from "@/app/_ui/table-head";
import { currentViewer } from "@/app/_web/auth";
import { gamePath, type PageProps } from "@/app/_web/paths";
import type { GameRecord } from "@/lib/core/fairness/record";
import { type CheckedRoll, verifyRecord } from "@/lib/core/fairness/verify";
import { gameRecord } from "@/lib/play/record";
import { plural } from "@/lib/words/format";
import { scope } from "@/server/scope";

export default async function VerifyPage({ params }: PageProps<"id">): Promise<ReactNode> {
  const record = await gameRecord(scope().context, await currentViewer(), (await params).id);
  if (!record) return <NotFound what="game" />;
  const { rolls, problem } = verifyRecord(record);
  const { commitment, secret, phrases } = record.fairness;
  const verdict = problem
    ? "These dice do not check out"
    : `Verified: all ${plural(rolls.length, "roll")} match`;
  const title = secret ? verdict : "The dice are sealed";

  return (
    <Shell title={title}>
      <h1>{title}</h1>
      <section className="paper stack">
        <p>
          {problem ??
            "The secret matches the commitment, every roll follows from it, and every score follows from the rolls."}
        </p>
        <dl className="stack">
          <div>
            <dt>Commitment, shown since the game was created</dt>
            <dd>
              <code>{commitment}</code>
            </dd>
          </div>
          {secret && (
            <div>
              <dt>Secret</dt>
              <dd>
                <code>{secret}</code>
              </dd>
            </div>
          )}
          {record.players.map(
            ({ seat, name }) =>
              phrases[seat] && (
                <div key={seat}>
                  <dt>{name}’s lucky phrase</dt>
                  <dd>
                    <code>{phrases[seat]}</code>
                  </dd>
                </div>
              ),
          )}
        </dl>
        <div className="row">
          <a className="button" href={gamePath(record.id)}>
            Back to the game
          </a>
          <a className="button" href={`${gamePath(record.id)}/record.json`}>
            Record as JSON
          </a>
        </div>
      </section>
      <section className="paper stack">
        <h2>What this proves</h2>
        <p>
          Each game has a random secret. Its hash, the commitment, is public from the start, and the secret
          itself once the game is over. Every roll is worked out from the secret and the players’ lucky
          phrases, so no roll can have reacted to how the game was going.
        </p>
        <p>
          It does not stop whoever runs this server from looking at rolls ahead of time. And this page comes
          from that same server: to rely on nobody, note the commitment when you join and check the record
          yourself, as <code>docs/dice.md</code> in the source describes.
        </p>
      </section>
      {rolls.length > 0 && <Rolls record={record} rolls={rolls} />}
    </Shell>
  );
}

function Rolls({ record, rolls }: { record: GameRecord; rolls: readonly CheckedRoll[] }): ReactNode {
  return (
    <section className="paper stack">
      <h2>Every roll</h2>
      <p className="muted">A dot stands for a held die.</p>
      <table>
        <TableHead columns={["Roll", "Derived", "Played"]} />
        <tbody>
          {rolls.map(({ move, round, roll, drawn }, index) => (
            <tr key={index}>
              <td>
                {record.players[move.seat]?.name}{" "}
                <small>
                  round {round + 1}, roll {roll + 1}
                </small>
              </td>
              <td>
                <samp>
                  {drawn
                    .map((face, position) => (move.held.some((held) => held === position) ? "·" : face))
                    .join("")}
                </samp>
              </td>
              <td>
                <samp>{move.dice.join("")}</samp>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
