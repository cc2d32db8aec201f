const WHOLE = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });
const CLOCK = new Intl.DateTimeFormat(undefined, { timeStyle: "medium", hourCycle: "h23" });
const MOMENT = new Intl.DateTimeFormat(undefined, {
  dateStyle: "medium",
  timeStyle: "medium",
  hourCycle: "h23",
});

export const now = () => Date.now() / 1000;

export const number = (value) => WHOLE.format(value);

export const plural = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

export const sum = (values) => values.reduce((total, value) => total + value, 0);

export const clock = (time) => CLOCK.format(time * 1000);

export const moment = (time) => MOMENT.format(time * 1000);

export const capital = (word) => word[0].toUpperCase() + word.slice(1).toLowerCase();

export function duration(seconds) {
  if (seconds < 0.9995) return `${Math.round(Math.max(seconds, 0) * 1000)} ms`;
  if (seconds < 10) return `${Number(seconds.toFixed(1))} s`;
  const whole = Math.round(seconds);
  const pair = (large, unit, small, smallUnit) =>
    `${Math.floor(large)} ${unit}${Math.floor(small) ? ` ${Math.floor(small)} ${smallUnit}` : ""}`;
  if (whole < 60) return `${whole} s`;
  if (whole < 3600) return pair(whole / 60, "min", whole % 60, "s");
  if (whole < 86400) return pair(whole / 3600, "h", (whole % 3600) / 60, "min");
  return pair(whole / 86400, "d", (whole % 86400) / 3600, "h");
}

export function ago(time) {
  const seconds = now() - time;
  if (seconds < 60) return "just now";
  if (seconds < 3600) return `${Math.floor(seconds / 60)} min ago`;
  if (seconds < 86400) return `${Math.floor(seconds / 3600)} h ago`;
  return `${plural(Math.floor(seconds / 86400), "day")} ago`;
}
