import type { Vector } from './sky';

/** A vector as a complex number, so that turning is multiplying. */
export class Complex implements Vector {
  constructor(
    readonly x: number,
    readonly y: number,
  ) {}

  static of({ x, y }: Vector): Complex {
    return new Complex(x, y);
  }

  static unit(degrees: number): Complex {
    return new Complex(Math.cos((degrees / 180) * Math.PI), Math.sin((degrees / 180) * Math.PI));
  }

  plus({ x, y }: Vector, weight = 1): Complex {
    return new Complex(this.x + weight * x, this.y + weight * y);
  }

  times({ x, y }: Vector): Complex {
    return new Complex(this.x * x - this.y * y, this.x * y + this.y * x);
  }

  size(): number {
    return Math.hypot(this.x, this.y);
  }

  resized(size: number): Complex {
    return this.size() === 0 ? new Complex(size, 0) : this.times({ x: size / this.size(), y: 0 });
  }

  /** From -180 to 180. */
  degrees(): number {
    return (Math.atan2(this.y, this.x) / Math.PI) * 180;
  }
}
