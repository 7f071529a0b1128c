/** What is left of a correction after each tick: a tenth after 170 ms. */
const DECAY = 0.8;
const COORDINATES = ['x', 'y', 'angle'] as const;

type Coordinate = (typeof COORDINATES)[number];
type Fields = Record<string, unknown>;
type Change = (key: string, value: number, coordinate: Coordinate) => number;

/** The size of a field whose edges meet. */
export type Wrap = Partial<Record<Coordinate, number>>;

const modulo = (value: number, period: number) => value - period * Math.floor(value / period);

/** A copy with every coordinate changed. A key names it in one view after another. */
function mapCoordinates(value: unknown, key: string, change: Change): unknown {
  if (Array.isArray(value)) {
    // Without an id, an item is known by its place, for as long as none comes or goes.
    return value.map((item: { id?: string | number } | null, index) =>
      mapCoordinates(item, `${key}/${item?.id ?? `${index} of ${value.length}`}`, change),
    );
  }
  if (!value || Object.getPrototypeOf(value) !== Object.prototype) return value;
  const copy: Fields = {};
  for (const [name, field] of Object.entries(value)) {
    const coordinate = typeof field === 'number' && COORDINATES.find((one) => one === name);
    if (coordinate) copy[name] = change(`${key}/${name}`, field, coordinate);
    else if (typeof field !== 'object') copy[name] = field;
    else copy[name] = mapCoordinates(field, `${key}/${name}`, change);
  }
  return copy;
}

/** Lets the things in a view glide to their place after a correction, where they would jump. */
export class Smoother {
  #shown = new Map<string, number>();
  #offsets = new Map<string, number>();

  /** `fields` are those of a view that are smoothed; by default, all. */
  constructor(private readonly fields?: readonly string[]) {}

  /** `view` takes the place of the last one that was shown, at the same tick. */
  correct(view: object, wrap: Wrap = {}) {
    this.#offsets = new Map();
    this.#map(view, (key, value, coordinate) => {
      const shown = this.#shown.get(key) ?? value;
      const period = coordinate === 'angle' ? 2 * Math.PI : wrap[coordinate];
      const offset = period
        ? modulo(shown - value + period / 2, period) - period / 2
        : shown - value;
      // They may be the cells of a grid, or degrees, of which a part would mean nothing.
      const isWhole = !this.fields && Number.isInteger(shown) && Number.isInteger(value);
      const isLeap = coordinate !== 'angle' && Math.abs(offset) > (period ?? Infinity) / 4;
      if (Math.abs(offset) > 1e-4 && !isWhole && !isLeap) this.#offsets.set(key, offset);
      return value;
    });
  }

  /** The view to show, `ticks` after the last. */
  show<View extends object>(view: View, ticks: number, wrap: Wrap = {}): View {
    this.#shown = new Map();
    return this.#map(view, (key, value, coordinate) => {
      const offset = (this.#offsets.get(key) ?? 0) * DECAY ** ticks;
      const period = wrap[coordinate];
      if (Math.abs(offset) < 1e-4) this.#offsets.delete(key);
      else {
        this.#offsets.set(key, offset);
        value = period ? modulo(value + offset, period) : value + offset;
      }
      this.#shown.set(key, value);
      return value;
    });
  }

  #map<View extends object>(view: View, change: Change): View {
    if (!this.fields) return mapCoordinates(view, '', change) as View;
    const smoothed = Object.entries(view).filter(([name]) => this.fields!.includes(name));
    return { ...view, ...(mapCoordinates(Object.fromEntries(smoothed), '', change) as object) };
  }
}
