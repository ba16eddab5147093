// One tournament, in step with the server despite lost replies, sleep and proxies.

import { Problem, request } from "../net/api.js";
import { Connection } from "../net/connection.js";

/** @import { TournamentView } from "./views.generated.js" */

const POLL_MS = 2500;
const CHECK_MS = 30_000;
/** With no stream, a player's page fetches the full standings at most once in this long for each
 * entrant, so a big room is not polled to a halt. */
const NEWS_MS_EACH = 600;

export class Tournament {
  /** @type {Connection<TournamentView>} */
  #connection = new Connection({
    events: () => `/api/tournaments/${this.id}/events${this.#brief ? "?brief=true" : ""}`,
    token: () => this.token,
    receive: (view) => this.#receive(view),
    resync: () => this.#resync(),
    wake: () => this.#stayInTouch(),
    quiet: () => this.#brief,
  });
  /** @type {Set<(view: TournamentView) => void>} */ #followers = new Set();
  #brief;
  #viewAt = Date.now();

  /** With the first of these tokens that is good, or else with none.
   * @param {string} id @param {string[]} tokens @throws {Problem} */
  static async open(id, tokens) {
    for (const token of tokens) {
      try {
        return new Tournament(await request("GET", `/api/tournaments/${id}`, { token }), token);
      } catch (error) {
        if (!(error instanceof Problem && error.status === 401)) throw error;
      }
    }
    return new Tournament(await request("GET", `/api/tournaments/${id}`), null);
  }

  /** With views of only the player's own row and table, for a page that is about something else.
   * It says nothing when the server is lost.
   * @param {string} id @param {string} token @throws {Problem} */
  static async glance(id, token) {
    const view = await request("GET", `/api/tournaments/${id}?brief=true`, { token, quiet: true });
    return new Tournament(view, token, { brief: true });
  }

  /** @param {TournamentView} view @param {string | null} token */
  constructor(view, token, { brief = false } = {}) {
    this.#brief = brief;
    this.id = view.id;
    this.view = view;
    this.token = token;
  }

  /**
   * @param {(view: TournamentView) => void} draw called now and at each change
   * @param {(problem: Problem) => void} lost called if it expires, or the token is replaced
   */
  follow(draw, lost) {
    const { signal } = this.#connection;
    signal.addEventListener("abort", () => signal.reason instanceof Problem && lost(signal.reason));
    this.#followers.add(draw);
    this.#receive(this.view);
  }

  /** A request under this tournament's address.
   * @param {string} method @param {string} path @param {unknown} [body] @throws {Problem} */
  ask(method, path, body, token = this.token) {
    return request(method, `/api/tournaments/${this.id}${path}`, {
      body,
      token,
      quiet: this.#brief,
    });
  }

  /** Like `ask`, for a request that answers with the view.
   * @param {string} method @param {string} path @param {unknown} [body] @throws {Problem} */
  async send(method, path, body) {
    this.#receive(await this.ask(method, path, body));
  }

  close() {
    this.#connection.close();
  }

  /** @param {TournamentView} view */
  #receive(view) {
    if (this.#connection.signal.aborted) return;
    if (view.version >= this.view.version) this.view = view;
    this.#viewAt = Date.now();
    this.#stayInTouch();
    for (const draw of this.#followers) draw(this.view);
  }

  async #resync() {
    try {
      if (this.#brief) await this.send("GET", "?brief=true");
      else if (!this.view.you || (await this.#hasNews())) await this.send("GET", "");
      else this.#stayInTouch();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (error.status !== 401 && error.status !== 404) return this.#stayInTouch();
      this.#connection.close(error);
    }
  }

  /** The whole view of a big room is too much for a phone to fetch again and again. */
  async #hasNews() {
    /** @type {TournamentView} */
    const brief = await this.ask("GET", "?brief=true");
    if (concerns(brief) !== concerns(this.view)) return true;
    const due = Date.now() - this.#viewAt >= NEWS_MS_EACH * this.view.standings.length;
    return due && !this.#streamWorks && brief.version > this.view.version;
  }

  /** A stream speaks as soon as it opens, so a silent one is being held back by a proxy. */
  get #streamWorks() {
    return this.#connection.streamed >= 0;
  }

  #stayInTouch() {
    if (!this.#followers.size) return;
    this.#connection.listen({ stream: true, pollIn: this.#streamWorks ? CHECK_MS : POLL_MS });
  }
}

/** What a player must hear of at once. @param {TournamentView} view */
function concerns(view) {
  const { round, playing, over, you, table } = view;
  return JSON.stringify([round, playing, over, you, table, tableInPlay(view)]);
}

/** The player's own table in the latest round. @param {TournamentView} view */
export const ownTable = ({ tables, you, table }) =>
  table && you ? tables.find(({ players }) => players.includes(you.player)) : undefined;

/** The player's table, until its game is over or they resign. @param {TournamentView} view */
export function tableInPlay(view) {
  const own = ownTable(view);
  if (!own || own.over) return null;
  return own.resigned.some((seat) => own.players[seat] === view.you?.player) ? null : view.table;
}
