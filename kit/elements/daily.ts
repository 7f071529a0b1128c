import type { Status } from '../../channels/protocol.js';
import type { CommonStrings } from './strings.js';

type Text = Required<CommonStrings>;

const dateOf = (day: string, { locale }: Text) =>
  new Date(day).toLocaleDateString(locale, { dateStyle: 'medium', timeZone: 'UTC' });

/** A daily game's name and the player's streak, in words. Null for any other game. */
export function describeDay(status: Status | null, text: Text) {
  if (!status?.daily) return null;
  const { day, streak, today = day, unfinished } = status.daily;
  const days = streak > 1 ? text.dailyStreak(streak.toLocaleString(text.locale)) : '';
  const aside = unfinished ? text.dailyUnfinished(dateOf(unfinished, text)) : days;
  return {
    title: text.dailyTitle(dateOf(day, text)),
    streak: days,
    /** For a first screen: the day that Start plays, and that of Continue if it is another. */
    heading: [text.dailyTitle(dateOf(today, text)), aside].filter(Boolean).join(' · '),
  };
}
