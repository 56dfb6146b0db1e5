// The benchmark runs this in Terrace's page and in Phaser's, before any script of theirs.

/* exported probe */
const probe = (() => {
  const PAUSED_CALLS = ["clear", "drawArrays", "drawElements"];

  /** @type {WebGLRenderingContext | undefined} */
  let gl;

  // The page's own context is the one that clears a canvas of the document.
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    const clear = prototype.clear;
    /** @this {WebGLRenderingContext} */
    prototype.clear = function (mask) {
      if (this.canvas instanceof HTMLCanvasElement && this.canvas.isConnected) {
        gl = this;
        prototype.clear = clear;
      }
      clear.call(this, mask);
    };
  }

  /**
   * Resolves with the time at which a condition first holds. It is asked after each of the page's own callbacks for a
   * frame, while what that drew can still be read.
   *
   * @param {() => boolean} holds
   * @returns {Promise<number>}
   */
  function until(holds) {
    const request = requestAnimationFrame;
    return new Promise((resolve, reject) => {
      window.requestAnimationFrame = (callback) =>
        request((time) => {
          callback(time);
          const state = document.body.dataset.state;
          if (state === "failed" || state === "asking") {
            reject(new Error(document.body.innerText));
          } else if (state === "playing" && window.requestAnimationFrame !== request && holds()) {
            window.requestAnimationFrame = request;
            resolve(performance.now());
          }
        });
    });
  }

  /** The sample map has blue in every pixel, and a view spans at most two chunks each way. */
  function hasAllCorners() {
    const context = gl;
    const rgba = new Uint8Array(4);
    return (
      context !== undefined &&
      [0, context.drawingBufferWidth - 1].every((x) =>
        [0, context.drawingBufferHeight - 1].every((y) => {
          context.readPixels(x, y, 1, 1, context.RGBA, context.UNSIGNED_BYTE, rgba);
          return rgba[2] > 0;
        }),
      )
    );
  }

  function place() {
    return document.getElementById("place")?.textContent ?? "";
  }

  /**
   * @param {string} code
   * @param {boolean} down
   */
  function setKey(code, down) {
    if (code) {
      document.body.dispatchEvent(new KeyboardEvent(down ? "keydown" : "keyup", { code, bubbles: true }));
    }
  }

  return {
    place,
    setKey,

    untilFullFrame: () => until(hasAllCorners),

    /** @param {string} code */
    untilWalking(code) {
      let start = "";
      return until(() => {
        if (!start && place()) {
          start = place();
          setKey(code, true);
        }
        return place() !== start;
      }).finally(() => setKey(code, false));
    },

    /**
     * Counts frames for a time, and for at least two.
     *
     * @param {number} ms
     */
    async countFrames(ms) {
      const end = performance.now() + ms;
      let frames = 0;
      for (; frames < 2 || performance.now() < end; frames++) {
        await new Promise(requestAnimationFrame);
      }
      return frames;
    },

    /**
     * Turns the calls that fill pixels into ones that do nothing, or back. All others still go to WebGL.
     *
     * @param {boolean} drawing
     */
    setDrawing(drawing) {
      for (const name of PAUSED_CALLS) {
        if (gl && drawing) {
          Reflect.deleteProperty(gl, name);
        } else if (gl) {
          Reflect.set(gl, name, () => {});
        }
      }
    },

    downloadedBytes: () =>
      performance
        .getEntries()
        .reduce((sum, entry) => sum + (entry instanceof PerformanceResourceTiming ? entry.encodedBodySize : 0), 0),
  };
})();
