// The time on the timeline. It loops, and follows the music while that plays.

// After a hitch or a hidden tab, no more than this passes.
const LONGEST_STEP = 0.25;

export class Clock {
  time = 0;
  duration = 1;
  playing = true;
  #music = null;

  /** Takes an audio element, or null for silence. */
  setMusic(audio) {
    if (this.#music) {
      this.#music.pause();
      URL.revokeObjectURL(this.#music.src);
    }
    this.#music = audio;
    this.seek(0);
  }

  setPlaying(playing) {
    this.playing = playing;
    this.seek(this.time);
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
    if (this.time >= this.duration) this.seek(this.time % this.duration);
  }
}
