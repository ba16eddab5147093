// Marks the page as `night` before it is first drawn. So it is no module, and reads storage itself.

import { frameMemory } from "./offline/frame-memory.js";

{
  const memory = frameMemory();
  const phone = matchMedia("(prefers-color-scheme: dark)");
  const mark = () => {
    let chosen = null;
    try {
      chosen = JSON.parse((memory ?? localStorage).getItem("yomiai:setting:night") ?? "null");
    } catch {
      // With storage blocked, nothing can have been chosen.
    }
    document.documentElement.classList.toggle("night", chosen ?? phone.matches);
  };
  mark();
  phone.addEventListener("change", mark);
  addEventListener("storage", mark);
  addEventListener("pageshow", mark);
}
