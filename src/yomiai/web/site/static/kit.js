// What pages and games share. Every page loads this one file, so its state is the same for all
// the page's scripts. They import from here, and never from these folders.

import "./ui/not-loaded.js";

export * from "./friends/lobby.js";
export * from "./friends/menu.js";
export * from "./friends/parts.js";
export * from "./friends/pawn.js";
export * from "./friends/presence.js";
export * from "./friends/rematch.js";
export * from "./net/api.js";
export * from "./net/host.js";
export * from "./net/server.js";
export * from "./net/token.js";
export * from "./net/transport.js";
export * from "./offline/keeping.js";
export * from "./records/advice.js";
export { margin } from "./records/entry.js";
export * from "./records/fields.js";
export * from "./records/file.js";
export * from "./records/games.js";
export * from "./records/ledger.js";
export * from "./records/notes.js";
export * from "./records/record-game.js";
export * from "./table/address.js";
export * from "./table/table.js";
export * from "./table/unfinished.js";
export * from "./tournament/call.js";
export * from "./tournament/tokens.js";
export * from "./tournament/tournament.js";
export * from "./ui/awake.js";
export * from "./ui/dom.js";
export * from "./ui/draw.js";
export { homeNote, invitationPath } from "./ui/home-network.js";
export * from "./ui/keys.js";
export * from "./ui/messages.js";
export * from "./ui/night.js";
export * from "./ui/page.js";
export * from "./ui/progress.js";
export * from "./ui/qr.js";
export * from "./ui/settings.js";
export * from "./ui/settings-sheet.js";
export * from "./ui/share.js";
export * from "./ui/sheet.js";
export * from "./ui/sound.js";
export * from "./ui/storage.js";
export * from "./ui/strings.js";
export * from "./ui/taps.js";
