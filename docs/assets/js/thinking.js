// Has the engine think in slices, one at a time, so that a tap never waits behind more than one.

export class Thinker {
  #slice;
  #turn = 0;

  /** @param {() => Promise<boolean>} slice Thinks a little, and says whether there is more. */
  constructor(slice) {
    this.#slice = slice;
  }

  /**
   * Forget whatever was awaited, and await this.
   * @param {boolean} thinking Whether the engine has a thought to finish first.
   * @param {number} pause The least time to take, in milliseconds.
   * @param {() => void} then
   */
  async begin(thinking, pause, then) {
    const turn = ++this.#turn;
    const paused = new Promise((resolve) => setTimeout(resolve, pause));
    while (thinking && turn === this.#turn) thinking = await this.#slice();
    await paused;
    if (turn === this.#turn) then();
  }

  cancel() {
    this.#turn++;
  }
}
