/** A fresh secret. Unlike `randomUUID`, `getRandomValues` is there over plain HTTP. */
export const newToken = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(20)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
