// Compiled, never run: a client generated from the OpenAPI document has plain types, and rejects what the API would.
import createClient from "openapi-fetch";
import type { paths } from "../../../target/client/referee";

const referee = createClient<paths>();

const round = await referee.POST("/v1/rpsls/round", { body: { player1: "Spock", player2: "paper" } });
export const winner: "player1" | "player2" | "draw" | undefined = round.data?.winner;
export const code: string | undefined = round.error?.code;

const played = await referee.POST("/v1/rpsls/play", { body: { player1: "rock" } });
const match = await referee.POST("/v1/rpsls/match", { body: { rounds: played.data ? [played.data] : [] } });
export const draws: number | undefined = match.data?.score.draws;

const rules = await referee.GET("/v1/rpsls/rules", { params: { query: { lang: "nl" } } });
export const gestures: string[] | undefined = rules.data?.gestures;

const turn = await referee.POST("/v1/reversi/turn", { body: { board: ["........"] } });
export const legalMoves: string[] | undefined = turn.data?.legalMoves;

const audit = await referee.POST("/v1/reversi/audit", { body: { text: "f5d6" } });
export const firstFault: string | undefined = audit.data?.faults[0]?.detail;

const batch = await referee.POST("/v1/reversi/batch", { body: [{ op: "replay", moves: "f5" }] });
export const errors = batch.data?.flatMap((item) => ("error" in item ? [item.error.detail] : []));

// @ts-expect-error A round needs its gestures.
await referee.POST("/v1/rpsls/round", { body: {} });
// @ts-expect-error Both of them.
await referee.POST("/v1/rpsls/round", { body: { player1: "rock" } });
// @ts-expect-error And a body.
await referee.POST("/v1/rpsls/round", {});
// @ts-expect-error A turn needs its board.
await referee.POST("/v1/reversi/turn", { body: { toMove: "black" } });
// @ts-expect-error An item of a batch has the fields of its op.
await referee.POST("/v1/reversi/batch", { body: [{ op: "reconstruct" }] });
