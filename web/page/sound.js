// The buzzer. A note is struck and dies away, as in the window.

const LOUDNESS = 0.1;
const ATTACK_S = 0.003;
const DECAY_S = 0.15;
const RELEASE_S = 0.008;
const TAIL_S = 0.05;
const REST_AFTER_MS = 5000;

/** @type {AudioContext | undefined} */
let audio;
/** @type {GainNode | undefined} */
let playing;
let resting = 0;

/** A running context takes CPU even in silence. */
function keepAwake() {
  audio?.resume();
  clearTimeout(resting);
  resting = setTimeout(() => audio?.suspend(), REST_AFTER_MS);
}

/** Call from a press, since only then may a page start to sound. */
export function allowSound() {
  audio ??= new AudioContext();
  keepAwake();
}

/** In place of any that is playing. @param {import("./messages.js").Tune} tune */
export function play(tune) {
  if (!audio) return;
  keepAwake();
  playing?.gain.setTargetAtTime(0, audio.currentTime, RELEASE_S);
  playing = new GainNode(audio, { gain: LOUDNESS });
  playing.connect(audio.destination);
  let start = audio.currentTime;
  for (const [frequency, ms] of tune) {
    const end = start + ms / 1000;
    if (frequency) {
      const note = new OscillatorNode(audio, { frequency });
      const envelope = new GainNode(audio, { gain: 0 });
      envelope.gain.setTargetAtTime(1, start, ATTACK_S / 3);
      envelope.gain.setTargetAtTime(0, start + ATTACK_S, DECAY_S);
      envelope.gain.setTargetAtTime(0, end, RELEASE_S);
      note.connect(envelope).connect(playing);
      note.start(start);
      note.stop(end + TAIL_S);
    }
    start = end;
  }
}
