const audio = new AudioContext();

/** Plays a source through a volume that dies away. */
function fading(
  source: AudioScheduledSourceNode,
  output: AudioNode,
  after: number,
  length: number,
  volume: number,
): void {
  void audio.resume();
  const start = audio.currentTime + after;
  const gain = new GainNode(audio, { gain: 0 });
  gain.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + length);
  output.connect(gain).connect(audio.destination);
  source.start(start);
  source.stop(start + length);
}

/** A die on the table is a short burst of noise around one pitch. */
function clack(after: number, volume: number): void {
  const buffer = audio.createBuffer(1, audio.sampleRate / 20, audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1),
    0,
  );
  const noise = new AudioBufferSourceNode(audio, { buffer });
  const pitch = new BiquadFilterNode(audio, {
    type: "bandpass",
    frequency: 1400 + 1600 * Math.random(),
    Q: 5,
  });
  fading(noise, noise.connect(pitch), after, 0.05, volume);
}

export const SOUNDS = {
  tap: (): void => clack(0, 0.8),
  roll: (): void =>
    [0, 0.05, 0.08, 0.15, 0.19, 0.27, 0.36].forEach((after) =>
      clack(after + 0.02 * Math.random(), 1.6 - 3 * after),
    ),
  cheer: (): void =>
    [523, 659, 784, 1047].forEach((frequency, index) => {
      const note = new OscillatorNode(audio, { type: "triangle", frequency });
      fading(note, note, index * 0.09, 0.4, 0.2);
    }),
};
