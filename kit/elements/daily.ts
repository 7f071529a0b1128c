import type { Status } from '../../channels/protocol.js';
import type { CommonStrings } from './strings.js';

/** A daily game's name and the player's streak, in words. Null for any other game. */
export function describeDay(status: Status | null, text: Required<CommonStrings>) {
  if (!status?.daily) return null;
  const { day, streak } = status.daily;
  const date = new Date(day).toLocaleDateString(text.locale, {
    dateStyle: 'medium',
    timeZone: 'UTC',
  });
  return {
    title: text.dailyTitle(date),
    streak: streak > 1 ? text.dailyStreak(streak.toLocaleString(text.locale)) : '',
  };
}
