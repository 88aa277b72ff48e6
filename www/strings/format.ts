/** A queen's square, and the array cell through which it attacks. */
export interface Culprit {
  queen: string;
  cell: string;
}

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

export function powerOfTen(exponent: number): string {
  return `10${[...`${exponent}`].map((digit) => SUPERSCRIPTS[+digit]).join("")}`;
}

/** Numbers, lists and durations, written as the language `tag` writes them. */
export function formats(tag: string) {
  const whole = new Intl.NumberFormat(tag);
  const compact = new Intl.NumberFormat(tag, {
    notation: "compact",
    compactDisplay: "long",
    maximumSignificantDigits: 2,
  });
  const terse = new Intl.NumberFormat(tag, { notation: "compact" });
  const conjunction = new Intl.ListFormat(tag);

  /** Two significant digits, for an estimate. */
  const roughly = (value: number): string => {
    if (value < 1e15) return compact.format(value);
    const [digits, exponent] = value.toExponential(1).split("e+");
    return `${digits} × ${powerOfTen(Number(exponent))}`;
  };
  const duration = (seconds: number): string => {
    const units = [
      ["year", 31_557_600],
      ["day", 86_400],
      ["hour", 3600],
      ["minute", 60],
    ] as const;
    const [unit, length] = units.find(([, length]) => seconds >= 2 * length) ?? ["second", 1];
    const amount = Math.ceil(seconds / length);
    const named = new Intl.NumberFormat(tag, { style: "unit", unit, unitDisplay: "long" });
    return named.format(amount).replace(/[\d,]+/, roughly(amount));
  };
  return {
    number: (value: number): string => whole.format(value),
    list: (items: readonly string[]): string => conjunction.format(items),
    /** At most five characters or so, where room is tight. */
    short: (value: number): string => (value < 1e4 ? `${value}` : terse.format(value)),
    roughly,
    duration,
  };
}
