// A returning player's front page is held back until home.js has arranged it, or they would see a
// newcomer's first. This must run before the first paint, so it is no module and reads storage itself.

try {
  const played = Object.keys(localStorage).some((key) => /^yomiai:(game|table):/.test(key));
  document.documentElement.classList.toggle("arranging", played);
} catch {
  // With storage blocked, everyone is a newcomer.
}
