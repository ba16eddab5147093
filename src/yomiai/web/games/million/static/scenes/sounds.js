import { noise, tone } from "#kit";

/** @param {number[]} semitones above A @param {number} gap @param {OscillatorType} [type] */
function tune(semitones, gap, type = "triangle") {
  semitones.forEach((step, n) => {
    const duration = n === semitones.length - 1 ? 4 * gap : 1.6 * gap;
    const volume = type === "triangle" ? 0.2 : 0.07;
    tone({ type, frequency: 440 * 2 ** (step / 12), delay: n * gap, duration, volume });
  });
}

export const sounds = {
  /** @param {number} ms how long the die tumbles */
  die(ms) {
    for (const share of [0.35, 0.76, 0.9, 1]) {
      const delay = (share * ms) / 1000;
      noise({ type: "bandpass", frequency: 2400, duration: 0.05, delay, volume: 0.6 - share / 3 });
    }
  },
  /** @param {number} step */
  hop: (step) => tune([[3, 5, 7, 8, 10, 12][step]], 0.025),
  lap: () => tune([10, 15, 19, 22], 0.05),
  battle: () => tune([-9, -9, -2], 0.09, "sawtooth"),
  speak: () => tune([7, 14], 0.05, "square"),
  win: () => tune([3, 7, 10, 15], 0.07, "square"),
  lose: () => tune([-7, -8, -9, -14], 0.11, "sawtooth"),
  coins: () => tune([19, 24], 0.06),
  yourGo: () => tune([15], 0.06),
  blast() {
    noise({ frequency: 2600, to: 60, duration: 1.5, volume: 0.6 });
    tone({ frequency: 120, to: 28, duration: 1, volume: 0.5 });
  },
  fanfare: () => tune([3, 3, 3, 10, 7, 10, 15], 0.12, "square"),
};
