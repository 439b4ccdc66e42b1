// The time on the timeline. It loops, and follows the music while that plays.

// After a hitch or a hidden tab, no more than this passes.
const LONGEST_STEP = 0.25;

export class Clock {
  time = 0;
  playing = true;
  #sceneSeconds = 1;
  #endless = false;
  #lapStart = 0;
  #music = null;

  /** The length of the timeline, which lets the music end. */
  get duration() {
    const music = this.#music?.duration;
    return Math.max(this.#sceneSeconds, Number.isFinite(music) ? music : 0);
  }

  /** The time to draw. An endless scene runs on when the timeline starts again, so that hair and fire do not jump. */
  get sceneTime() {
    return this.#lapStart + this.time;
  }

  setScene(seconds, endless) {
    this.#sceneSeconds = seconds;
    this.#endless = endless;
  }

  /** Takes an audio element, or null for silence. */
  setMusic(audio) {
    if (this.#music) {
      this.#music.pause();
      URL.revokeObjectURL(this.#music.src);
    }
    this.#music = audio;
    this.restart();
  }

  setPlaying(playing) {
    this.playing = playing;
    this.seek(this.time);
  }

  restart() {
    this.#lapStart = 0;
    this.seek(0);
  }

  seek(seconds) {
    this.time = Math.min(Math.max(0, seconds), this.duration);
    const music = this.#music;
    if (!music) return;
    music.currentTime = this.time;
    if (this.playing && this.time < music.duration) {
      // A browser may want a click first. Then the dance waits for that too.
      music.play().catch(error => { if (error.name === 'NotAllowedError') this.playing = false; });
    } else {
      music.pause();
    }
  }

  advance(seconds) {
    if (!this.playing) return;
    const music = this.#music;
    this.time = music && !music.paused ? Math.max(this.time, music.currentTime) : this.time + Math.min(seconds, LONGEST_STEP);
    if (this.time < this.duration) return;
    if (this.#endless && !music) {
      const rest = this.time % this.duration;
      this.#lapStart += this.time - rest;
      this.time = rest;
    } else {
      this.restart();
    }
  }
}
