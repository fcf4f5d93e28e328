function greatestDivisor(a: bigint, b: bigint): bigint {
  while (b !== 0n) [a, b] = [b, a % b];
  return a < 0n ? -a : a;
}

/** A fraction. Marks are worked out in these, so that 0.1 + 0.2 is 0.3 and three thirds are one. */
export class Exact {
  static readonly zero = new Exact(0n, 1n);

  private readonly top: bigint;
  private readonly bottom: bigint;

  private constructor(top: bigint, bottom: bigint) {
    if (bottom === 0n) throw new RangeError('A mark was divided by zero.');
    const divisor = greatestDivisor(top, bottom) * (bottom < 0n ? -1n : 1n);
    this.top = top / divisor;
    this.bottom = bottom / divisor;
  }

  /** The decimal that a number prints as, which is the one that a person typed. */
  static of(value: Exact | number): Exact {
    if (value instanceof Exact) return value;
    if (Number.isSafeInteger(value)) return new Exact(BigInt(value), 1n);
    const [digits, exponent = '0'] = String(value).split('e');
    const [whole, decimals = ''] = digits.split('.');
    const shift = Number(exponent) - decimals.length;
    const power = 10n ** BigInt(Math.abs(shift));
    const top = BigInt(whole + decimals);
    return shift < 0 ? new Exact(top, power) : new Exact(top * power, 1n);
  }

  static sum(values: readonly (Exact | number)[]): Exact {
    return values.reduce<Exact>((sum, value) => sum.plus(value), Exact.zero);
  }

  plus(value: Exact | number): Exact {
    const other = Exact.of(value);
    return new Exact(this.top * other.bottom + other.top * this.bottom, this.bottom * other.bottom);
  }

  minus(value: Exact | number): Exact {
    return this.plus(Exact.of(value).times(-1));
  }

  times(value: Exact | number): Exact {
    const other = Exact.of(value);
    return new Exact(this.top * other.top, this.bottom * other.bottom);
  }

  over(value: Exact | number): Exact {
    const other = Exact.of(value);
    return new Exact(this.top * other.bottom, this.bottom * other.top);
  }

  isLessThan(value: Exact | number): boolean {
    const other = Exact.of(value);
    return this.top * other.bottom < other.top * this.bottom;
  }

  atMost(value: Exact | number): Exact {
    return this.isLessThan(value) ? this : Exact.of(value);
  }

  atLeast(value: Exact | number): Exact {
    return this.isLessThan(value) ? Exact.of(value) : this;
  }

  /** To two decimals, with halves going away from zero. */
  rounded(): number {
    if (this.top < 0n) return 0 - this.times(-1).rounded();
    return Number((this.top * 200n + this.bottom) / (this.bottom * 2n)) / 100;
  }

  /** The same, except that less than full marks never looks like full marks. */
  roundedUnder(full: Exact | number): number {
    const [value, most] = [this.rounded(), Exact.of(full).rounded()];
    return value >= most && this.isLessThan(full) ? Exact.of(most).minus(0.01).atLeast(0).rounded() : value;
  }

  /** `12.5`, or `40/3` where a short decimal would not be exact. */
  toString(): string {
    const isShort = 10_000n % this.bottom === 0n;
    return isShort ? String(Number(this.top) / Number(this.bottom)) : `${this.top}/${this.bottom}`;
  }

  /** As the result of a step: `12.5`, or `40/3 (about 13.33)`. */
  stated(): string {
    return this.toString().includes('/') ? `${this} (about ${this.rounded()})` : this.toString();
  }
}
