// Phaser shows the map as Terrace's page does, and tells the probe of its state and place in the same way.

const ZOOM = 3;
const CELL_PX = 16;
const CELLS_PER_SECOND = 5;

class MapScene extends Phaser.Scene {
  x = 0;
  y = 0;
  walking = false;

  preload() {
    this.load.tilemapTiledJSON("map", "map.tmj");
    this.load.image("sheet", "sheet.png");
  }

  create() {
    const map = this.make.tilemap({ key: "map" });
    const tileset = map.addTilesetImage("sheet", "sheet");
    if (!tileset) {
      throw new Error("the map has no tileset");
    }
    map.layers.forEach((layer) => map.createLayer(layer.name, tileset, 0, 0, true));
    this.cache.tilemap.remove("map");

    this.x = map.width / 2;
    this.y = map.height / 2;
    this.cameras.main.setZoom(ZOOM);
    this.stop();
    addEventListener("keydown", () => (this.walking = true));
    addEventListener("keyup", () => this.stop());
    this.game.events.once(Phaser.Core.Events.POST_RENDER, () => (document.body.dataset.state = "playing"));
  }

  /**
   * @param {number} _nowMs
   * @param {number} passedMs
   */
  update(_nowMs, passedMs) {
    if (this.walking) {
      this.x += (CELLS_PER_SECOND * passedMs) / 1000;
    }
    this.cameras.main.centerOn((this.x + 0.5) * CELL_PX, (this.y + 0.5) * CELL_PX);
  }

  stop() {
    this.walking = false;
    this.x = Math.round(this.x);
    document.getElementById("place")?.replaceChildren(`${this.x}, ${this.y}`);
  }
}

new Phaser.Game({
  type: Phaser.WEBGL,
  width: innerWidth,
  height: innerHeight,
  pixelArt: true,
  banner: false,
  audio: { noAudio: true },
  input: { keyboard: false, mouse: false, touch: false, gamepad: false },
  scene: MapScene,
});
