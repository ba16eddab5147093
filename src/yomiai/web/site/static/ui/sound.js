// Short synthesised sounds. Silent until the player switches sound on. Times are in seconds.

import { setting } from "./settings.js";

/** @type {AudioContext | undefined} */
let context;

function audio(whileHidden = false) {
  if (!setting("sound") || (document.hidden && !whileHidden) || !window.AudioContext) return null;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
  return context;
}

// Phones start audio only from a gesture.
addEventListener("click", () => audio(), { capture: true });
addEventListener("keydown", () => audio(), { capture: true });
addEventListener("setting", (event) => {
  if (/** @type {CustomEvent} */ (event).detail === "sound") tone({ frequency: 880 });
});

/** @typedef {{frequency?: number, to?: number, duration?: number, delay?: number, volume?: number}} Sound */

/**
 * Play `source` through `shaper`, whose pitch glides from `frequency` to `to` as it dies away.
 * @param {AudioScheduledSourceNode} source
 * @param {OscillatorNode | BiquadFilterNode} shaper
 * @param {Sound} sound
 */
function play(source, shaper, { frequency = 440, to, duration = 0.2, delay = 0, volume = 0.2 }) {
  const { context } = source;
  const start = context.currentTime + delay;
  const end = start + duration;
  shaper.frequency.setValueAtTime(frequency, start);
  if (to) shaper.frequency.exponentialRampToValueAtTime(to, end);
  const envelope = context.createGain();
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + 0.005);
  envelope.gain.exponentialRampToValueAtTime(0.0001, end);
  shaper.connect(envelope).connect(context.destination);
  source.start(start);
  source.stop(end);
}

/** A struck note. @param {Sound & {type?: OscillatorType, whileHidden?: boolean}} sound */
export function tone({ type = "sine", whileHidden = false, ...sound }) {
  const oscillator = audio(whileHidden)?.createOscillator();
  if (!oscillator) return;
  oscillator.type = type;
  play(oscillator, oscillator, sound);
}

/** A burst of filtered noise: a splash, a rattle, a blast. @param {Sound & {type?: BiquadFilterType}} sound */
export function noise({ type = "lowpass", frequency = 1200, ...sound }) {
  const context = audio();
  if (!context) return;
  const source = context.createBufferSource();
  source.buffer = context.createBuffer(1, 16_384, context.sampleRate);
  source.loop = true;
  const samples = source.buffer.getChannelData(0);
  for (let n = 0; n < samples.length; n++) samples[n] = 2 * Math.random() - 1;
  const filter = context.createBiquadFilter();
  filter.type = type;
  source.connect(filter);
  play(source, filter, { frequency, ...sound });
}
