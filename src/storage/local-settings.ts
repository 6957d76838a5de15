import { attempt } from '../engine/attempt.ts';

/** localStorage as JSON. Where it is blocked or full it throws, and this then holds nothing. */
export const localSettings = {
  names: (): string[] => attempt(() => Object.keys(localStorage)) ?? [],
  get: (name: string): unknown => attempt(() => JSON.parse(localStorage.getItem(name) ?? '')),
  set: (name: string, value: unknown): void =>
    attempt(() => localStorage.setItem(name, JSON.stringify(value))),
  remove: (name: string): void => attempt(() => localStorage.removeItem(name)),
  /** A flag that lasts as long as this tab, from page to page. */
  setForTab: (name: string): void => attempt(() => sessionStorage.setItem(name, 'true')),
  isSetForTab: (name: string): boolean => attempt(() => sessionStorage.getItem(name)) === 'true',
};
