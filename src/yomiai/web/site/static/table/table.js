// One table, in step with its host despite lost replies, sleep and other tabs.

import { Problem, request } from "../net/api.js";
import { Connection } from "../net/connection.js";
import { livesOnDevice } from "../net/host.js";
import { upgraded } from "../net/server.js";
import { newToken } from "../net/token.js";
import { transport } from "../net/transport.js";
import { addTournamentParts } from "../tournament/at-table.js";
import { stayAwake } from "../ui/awake.js";
import { toast } from "../ui/messages.js";
import { errorText } from "../ui/strings.js";
import { goTo, reloadWhenServed, showAddress, tableUrl, tokensInLink } from "./address.js";
import { Attention } from "./attention.js";
import { callWhileHidden } from "./calling.js";
import { sayExpired, sayOpening } from "./notices.js";
import { findSeat } from "./seating.js";
import { forget, storedTable, storeTable } from "./unfinished.js";

/** @import { TableEvent, View } from "./types.js" */
/** @typedef {(view: View, events: TableEvent[]) => unknown} Follower */
/** @typedef {(view: View, events: TableEvent[], hurry: AbortSignal) => unknown} Drawer */

const POLL_STEP_MS = 150;
const MOST_POLL_STEPS = 7;
const AFTER_FAILURE_MS = 3000;
const POLL_MS = 2500;
/** The page polls even while its stream works, since only a request is a sign of life. */
const QUIET_POLL_MS = 15_000;
const BACK_MS = 150;

export class Table {
  /** @type {string | null} */ #token;
  /** @type {number | null} */ #lookingAs = null;
  /** @type {Set<Follower>} */ #watchers = new Set();
  /** @type {View | null} the view that the game last drew */ #drawn = null;
  /** @type {Connection<View>} */
  #connection = new Connection({
    events: () => this.#address("GET", `/events${this.#query()}`),
    token: () => this.#token,
    receive: (view) => this.#receive(view),
    resync: () => this.resync(),
    wake: () => this.#wake(),
  });
  /** @type {Attention | null} null if nobody else can change the table */ #attention = null;
  #hurry = new AbortController();
  #clockStart = 0;
  #polls = 0;
  #joining = false;
  #leaving = false;
  /** Whether the next events happened while the page was asleep or offline. */
  #woke = false;

  /**
   * @param {{game: string, seats: string[], options?: object, names?: (string | null)[], pieces?: (string | null)[]}} body
   * @param {{backToPage?: boolean, signal?: AbortSignal}} [how] with `backToPage`, Back leads to the page now shown
   * @throws {Problem}
   */
  static async create(body, { backToPage = false, signal } = {}) {
    const token = newToken();
    const { view } = await request("POST", "/api/tables", { body, token, signal });
    if (backToPage) history.pushState(null, "");
    return new Table(view, token);
  }

  /** Return to this browser's seat, or else watch. @param {string} id @throws {Problem} */
  static async open(id) {
    const { view, token } = await findSeat(id).finally(sayOpening());
    return new Table(view, token);
  }

  /** @param {View} view @param {string | null} token */
  constructor({ events: _, ...view }, token) {
    this.id = view.id;
    /** The newest view, which may be ahead of what the game has drawn. @type {View} */
    this.view = view;
    /** When it came, which is what a clock's seconds count from. */
    this.viewAt = Date.now();
    this.#token = token;
    const { signal } = this.#connection;
    addEventListener("hashchange", () => tokensInLink().length && location.reload(), { signal });
    // Another tab has played, or has taken a seat.
    addEventListener("storage", () => this.#heardFromTab(), { signal });
    /** The seats as this browser last saw them, before this page. @type {View["seats"]} */
    this.seatsBefore = storedTable(this.id)?.seats ?? view.seats;
    const others = view.seats.some(
      ({ kind }, n) => /person|open/.test(kind) && !view.held.includes(n),
    );
    // A tournament's clock and host can change even a game against the CPU.
    if (others || view.tournament) {
      this.#attention = new Attention(this, signal);
      callWhileHidden(this, signal);
    }
    this.#bookmark();
    this.#stayInTouch();
    if (view.tournament) addTournamentParts(this);
  }

  /**
   * Have the game draw every change: one call at a time, in order, each event once, and first with
   * no events. Whatever arrives during a call comes together in the next. A view can come again
   * with no events. Those that happened while the page slept have `missed`. It is safe to `act` from inside.
   * `hurry` aborts when the player's clock starts, and whatever is still being shown must then be skipped.
   * @param {Drawer} draw
   * @returns {() => void} stops following
   */
  follow(draw) {
    /** @type {TableEvent[] | null} */
    let waiting = null;
    let drawing = false;
    /** @type {Follower} */
    const queue = async (_, events) => {
      waiting = [...(waiting ?? []), ...events];
      if (drawing) return;
      drawing = true;
      while (waiting && this.#watchers.has(queue)) {
        const batch = waiting;
        waiting = null;
        this.#drawn = this.view;
        try {
          await draw(this.view, batch, this.#hurry.signal);
        } catch (error) {
          reportError(error);
        }
        // After an upgrade, reload just as a move has been shown: the player has not begun to
        // choose the next, and the new page does not reload again until another move comes.
        // Not while the player is away, since loading the page would tell the server they are back.
        const away = this.view.held.some((seat) => this.view.seats[seat].away);
        if (batch.length && upgraded() && !away && !livesOnDevice(this.id))
          await reloadWhenServed();
      }
      drawing = false;
    };
    return this.watch(queue);
  }

  /** Like `follow`, but told at once, without waiting for animations. @param {Follower} watcher */
  watch(watcher) {
    this.#watchers.add(watcher);
    watcher(this.view, []);
    return () => void this.#watchers.delete(watcher);
  }

  /**
   * Play, for the turn that is on screen. It tries until the server answers and never throws.
   * @param {string} action
   * @param {number | null} [seat] on a shared device; by default the seat on screen
   * @returns {Promise<boolean>} false if refused: the player has been told why, and the game is
   *   given the true view to draw
   */
  act(action, seat) {
    const { turn, held, seat: shown } = this.#drawn ?? this.view;
    const whose = held.length > 1 ? { seat: seat ?? shown } : {};
    return this.send("POST", "/actions", { turn, action, ...whose });
  }

  /**
   * On a shared device, see the table as this seat from now on. Null goes back to the default,
   * the lowest held seat that can act.
   * @param {number | null} seat
   */
  async lookAs(seat) {
    this.#lookingAs = seat;
    this.#connection.hangUp();
    await this.resync();
    return this.view;
  }

  /** Take an open seat. @param {{name?: string | null, piece?: string | null}} who */
  async join(who) {
    // Stored first, so that a reload after a lost reply still finds the seat.
    const token = this.#token ?? storedTable(this.id)?.token ?? newToken();
    storeTable(this.id, token);
    showAddress(this.view, token);
    // The stream may bring the public view first, where our new seat makes the table look full.
    this.#joining = true;
    try {
      await request("POST", `/api/tables/${this.id}/seats`, { body: who, token });
      await this.#sitWith(token);
    } catch (error) {
      this.#joining = false;
      await this.#refused(error);
    }
  }

  /** Give up this browser's seats before play has begun. @returns {Promise<boolean>} */
  async leave() {
    this.#leaving = true;
    try {
      await this.ask("DELETE", `/seats/${this.view.held[0]}`);
    } catch (error) {
      this.#leaving = false;
      await this.#refused(error);
      return false;
    }
    this.close();
    forget(this.id);
    showAddress(this.view, null);
    return true;
  }

  /** Go to the same people's next table, making it if nobody has yet. */
  async rematch() {
    try {
      const id = this.view.rematch ?? (await this.ask("POST", "/rematch")).id;
      const token = this.view.seats[this.view.held[0]]?.declined ? null : this.#token;
      if (token) storeTable(id, token);
      this.close();
      await goTo(tableUrl(id, this.view), { id, token });
    } catch (error) {
      await this.#refused(error);
    }
  }

  /** A request under this table's address, with its token.
   * @param {string} method @param {string} path @param {unknown} [body] @throws {Problem} */
  ask(method, path, body) {
    const options = { body, token: this.#token, signal: this.#connection.signal };
    return request(method, this.#address(method, path), options);
  }

  /** Whether the page may make a move by itself. In a tournament it may only after a tap, or it
   * would earn points for a player who has walked off. */
  get mayActUnasked() {
    return !this.view.tournament || Boolean(this.#attention?.tapped);
  }

  /** At a table of two, let the other player know that this page is being hidden or closed. */
  stepOut() {
    const { of_two, over, held } = this.view;
    if (!of_two || over || !held.length) return;
    const parting = { token: this.#token, keepalive: true };
    // If it is lost, the server finds out by itself two minutes later.
    transport("POST", `/api/tables/${this.id}/step-out`, parting).catch(() => null);
  }

  /** Take the seat back from a CPU that stands in. */
  comeBack() {
    this.#attention?.hearFromPlayer();
    return this.resync();
  }

  /** Like `ask`, for a request that answers with the view. It ends as `act` does.
   * @param {string} method @param {string} path @param {unknown} [body] */
  async send(method, path, body) {
    const [token, seat, { version }] = [this.#token, this.#lookingAs, this.view];
    try {
      const view = await this.ask(method, path + this.#query(), body);
      if (token !== this.#token || seat !== this.#lookingAs) await this.resync();
      else if (method === "GET" && view.version < version) {
        // A late answer would be at least as new as the view we had when asking. This one is
        // older, so the server has been restored from a backup.
        this.#connection.hangUp();
        this.#receive(view, 0);
      } else this.#receive(view);
      return true;
    } catch (error) {
      await this.#refused(error, method !== "GET");
      return false;
    }
  }

  /** @returns {Promise<boolean>} */
  resync() {
    return this.send("GET", "");
  }

  close() {
    this.#connection.close();
    this.#watchers.clear();
    this.#stayInTouch();
  }

  /** Any request shows that the player is there, unless it says that it is idle.
   * @param {string} method @param {string} path */
  #address(method, path) {
    const idle = method === "GET" && this.#attention?.idle;
    const flag = idle ? `${path.includes("?") ? "&" : "?"}idle=true` : "";
    return `/api/tables/${this.id}${path}${flag}`;
  }

  #query() {
    const seat = this.#lookingAs === null ? "" : `&seat=${this.#lookingAs}`;
    return `?after=${this.view.version}${seat}`;
  }

  /** @param {View} answer @param {number} least older views are dropped */
  #receive({ events = [], ...view }, least = this.view.version) {
    const known = this.view;
    if (this.#leaving || (this.#joining && !view.held.length)) return;
    if (view.version >= least && JSON.stringify(view) !== JSON.stringify(known)) {
      this.view = view;
      this.viewAt = Date.now();
      this.#mindClock();
      if (this.#token) storeTable(this.id, this.#token, view);
      this.#tell(
        /** @type {TableEvent[]} */ (events)
          .filter(({ version }) => version > known.version)
          .map((event) => (this.#woke ? { ...event, missed: true } : event)),
      );
    }
    this.#woke &&= document.hidden;
    this.#stayInTouch();
  }

  #mindClock() {
    clearTimeout(this.#clockStart);
    if (this.#hurry.signal.aborted) this.#hurry = new AbortController();
    const wait = this.view.legal.length ? this.view.tournament?.starts_in : null;
    if (wait != null) this.#clockStart = setTimeout(() => this.#hurry.abort(), 1000 * wait);
  }

  /** @param {TableEvent[]} events */
  #tell(events) {
    for (const watcher of [...this.#watchers]) watcher(this.view, events);
  }

  /** @param {unknown} error */
  async #refused(error, resync = true) {
    if (this.#connection.signal.aborted || this.#leaving) return;
    if (!(error instanceof Problem)) return reportError(error);
    if (error.code === "unknown_table") return this.#expire();
    if (error.details.why && error.code === "bad_token") {
      // A fresh page shows none of the seat's secrets, and says where it went.
      this.close();
      return reloadWhenServed();
    }
    toast(errorText(error));
    if (!resync) return this.#stayInTouch(true);
    // Even if the server is still failing, the game must get its controls back.
    const known = this.view;
    await this.resync();
    if (this.view === known) this.#tell([]);
  }

  #expire() {
    this.close();
    forget(this.id);
    sayExpired(this.view);
  }

  /** @param {string} token */
  #sitWith(token) {
    this.#token = token;
    this.#connection.hangUp();
    this.#bookmark();
    return this.resync();
  }

  #heardFromTab() {
    const { token, version } = storedTable(this.id) ?? {};
    if (version === undefined) return;
    if (!this.#token) this.#sitWith(token);
    else if (version > this.view.version && !document.hidden) this.resync();
  }

  #bookmark() {
    showAddress(this.view, this.#token);
    if (this.#token && this.view.held.length) storeTable(this.id, this.#token, this.view);
  }

  #wake() {
    this.#woke = true;
    if (!document.hidden) this.resync();
    this.#stayInTouch();
  }

  /** Listen, and keep the screen on, while someone is looking. */
  #stayInTouch(inDoubt = false) {
    const { over, online, thinking } = this.view;
    stayAwake(this.#connection.active && !over);
    const stream = this.#attention !== null && (online || !over);
    // Most thinking is over in a moment, and a long wait needs no more than a look a second.
    this.#polls = thinking ? Math.min(this.#polls + 1, MOST_POLL_STEPS) : 0;
    const usual = POLL_STEP_MS * this.#polls || (stream ? this.#pollAmongOthers() : 0);
    this.#connection.listen({ stream, pollIn: inDoubt ? AFTER_FAILURE_MS : usual });
  }

  #pollAmongOthers() {
    const { seats, held, version } = this.view;
    if (!this.#attention?.idle && held.some((n) => seats[n].away || seats[n].out)) return BACK_MS;
    return this.#connection.streamed >= version ? QUIET_POLL_MS : POLL_MS;
  }
}
