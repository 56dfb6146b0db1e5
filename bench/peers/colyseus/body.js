// A round body with the size, speed and acceleration of Terrace's, in its subunits. It takes a tick in one stride, which
// is less work than Terrace does.
export const CELL = 8192;

const RADIUS = 3072;
const TOP_SPEED = 3072;
const ACCELERATION = 768;
const FULL_THRUST = 127;

const length = (x, y) => Math.sqrt(x * x + y * y);

export class Body {
  #velocityX = 0;
  #velocityY = 0;
  #most;

  constructor(cellX, cellY, sideCells) {
    this.x = (cellX + 0.5) * CELL;
    this.y = (cellY + 0.5) * CELL;
    this.#most = sideCells * CELL - RADIUS;
  }

  steer(thrustX, thrustY) {
    const full = Math.max(FULL_THRUST, length(thrustX, thrustY));
    const changeX = (TOP_SPEED * thrustX) / full - this.#velocityX;
    const changeY = (TOP_SPEED * thrustY) / full - this.#velocityY;
    const share = ACCELERATION / Math.max(ACCELERATION, length(changeX, changeY));
    this.#velocityX += changeX * share;
    this.#velocityY += changeY * share;
    this.#moveBy(this.#velocityX, this.#velocityY);
  }

  /** Pushes this body out of another, and keeps only the part of its velocity that runs along that. */
  slideAlong(other) {
    const distance = length(this.x - other.x, this.y - other.y);
    if (distance > 0 && distance < 2 * RADIUS) {
      const awayX = (this.x - other.x) / distance;
      const awayY = (this.y - other.y) / distance;
      const inwards = Math.min(0, this.#velocityX * awayX + this.#velocityY * awayY);
      this.#velocityX -= inwards * awayX;
      this.#velocityY -= inwards * awayY;
      this.#moveBy((2 * RADIUS - distance) * awayX, (2 * RADIUS - distance) * awayY);
    }
  }

  #moveBy(dx, dy) {
    const x = this.x + dx;
    const y = this.y + dy;
    this.x = Math.max(RADIUS, Math.min(x, this.#most));
    this.y = Math.max(RADIUS, Math.min(y, this.#most));
    this.#velocityX = this.x === x ? this.#velocityX : 0;
    this.#velocityY = this.y === y ? this.#velocityY : 0;
  }
}
