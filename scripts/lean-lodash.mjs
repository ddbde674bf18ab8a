// The lodash functions that Chevrotain's parser calls, for the arrays and plain objects that it gives them.
export const { isArray } = Array;
export const { assign } = Object;
export const keys = (items) => Object.keys(items ?? {});
export const values = (items) => (isArray(items) ? [...items] : Object.values(items ?? {}));
export const has = (object, key) => Object.prototype.hasOwnProperty.call(object ?? {}, key);
export const clone = (items) => (isArray(items) ? [...items] : items && { ...items });
export const defaults = (object, fallbacks) => ({ ...fallbacks, ...pickBy(object, (value) => value !== undefined) });
export const pickBy = (object, test) =>
  reduce(object, (picked, value, key) => (test(value) ? assign(picked, { [key]: value }) : picked), {});

export const isEmpty = (items) => (isArray(items) ? items : keys(items)).length === 0;
export const isFunction = (value) => typeof value === "function";
export const isObject = (value) => Object(value) === value;
export const isRegExp = (value) => value instanceof RegExp;
export const isString = (value) => typeof value === "string";
export const isUndefined = (value) => value === undefined;
export const noop = () => undefined;

export function forEach(items, visit) {
  if (isArray(items)) items.forEach(visit);
  else for (const key of keys(items)) visit(items[key], key);
}

export function reduce(items, add, total) {
  forEach(items, (value, key) => (total = add(total, value, key)));
  return total;
}

export const map = (items, change) => values(items).map(change);
export const every = (items, test) => values(items).every(test);
export const some = (items, test) => values(items).some(test);
export const find = (items, test) => values(items).find(test);
export const includes = (list, item) => list.includes(item);
export const first = (list) => list[0];
export const last = (list) => list[list.length - 1];
export const drop = (list, count = 1) => list.slice(count);
export const dropRight = (list) => list.slice(0, -1);
export const flatten = (lists) => [].concat(...lists);
export const compact = (list) => list.filter(Boolean);
export const uniq = (list) => [...new Set(list)];
export const difference = (list, others) => list.filter((item) => !others.includes(item));
