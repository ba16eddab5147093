// Under `yomiai serve --reload`: reloading the page after an edit, or a restart.

import { page, transport } from "./kit.js";

let wasDown = false;

setInterval(async () => {
  const answer = await transport("GET", "/edited").catch(() => null);
  if (!answer?.ok) wasDown = true;
  else if (wasDown || (await answer.text()) !== page.edited) location.reload();
}, 500);
