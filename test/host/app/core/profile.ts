import type * as api from "obsidian";
import type { PageConfig } from "../../protocol";

declare global {
  interface Window {
    hostConfig: PageConfig;
  }
}

export const config = window.hostConfig;
export const isModern = config.profile === "1.x";
/** The phone is the mobile app of mid-2022, which has the API of 0.15. */
export const isPhone = config.profile === "phone";

export const apiVersion = isModern ? "1.7.2" : isPhone ? "0.15.6" : "0.15.9";

export const requireApiVersion: typeof api.requireApiVersion = (version) =>
  apiVersion.localeCompare(version, "en", { numeric: true }) >= 0;

export const Platform: typeof api.Platform = {
  isDesktop: !isPhone,
  isDesktopApp: !isPhone,
  isMobile: isPhone,
  isMobileApp: isPhone,
  isIosApp: isPhone,
  isSafari: isPhone,
  isAndroidApp: false,
  isMacOS: false,
};

/** Takes away methods that came after 0.15, unless this is the 1.x profile. */
export function since1x<T extends object>(owner: T, ...names: (keyof T)[]): void {
  if (!isModern) for (const name of names) delete owner[name];
}

/** Takes away the parts of JavaScript that the phones of the time lack. */
export function ageTheEngine(): void {
  const remove = (owner: object, ...names: string[]) => names.forEach((name) => Reflect.deleteProperty(owner, name));
  if (!config.bigInt) remove(window, "BigInt", "BigInt64Array", "BigUint64Array");
  if (!isPhone) return;
  remove(Array.prototype, "at", "findLast", "findLastIndex", "toSorted", "toReversed");
  remove(String.prototype, "at", "replaceAll");
  remove(Object, "hasOwn");
  remove(window, "structuredClone", "requestIdleCallback");
}
