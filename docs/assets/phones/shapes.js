// Checks that a message has the shape that protocol.js describes, since neither end trusts the other.

/** @typedef {(value: any) => boolean} Check */

const MOST_EDITS = 64;
const MOST_SEATS = 64;

/** @type {Check} */
const isCount = (value) => Number.isSafeInteger(value) && value >= 0;
/** @type {Check} */
const isSwitch = (value) => typeof value === "boolean";
/** @type {Check} */
const isText = (value) => typeof value === "string";
/** @type {Check} */
const isName = (value) => isText(value) && value.length <= 1000;
/** @type {Check} */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
/** @type {Check} */
const areEdits = (value) =>
  isObject(value) && Object.keys(value).length <= MOST_EDITS && Object.values(value).every(isText);

/** @type {(...words: string[]) => Check} */
const oneOf =
  (...words) =>
  (value) =>
    words.includes(value);
/** @type {(check: Check) => Check} */
const nullOr = (check) => (value) => value === null || check(value);
/** @type {(parts: Record<string, Check>) => Check} */
const record = (parts) => (value) =>
  isObject(value) && Object.entries(parts).every(([name, check]) => check(value[name]));

const isSit = record({ id: isCount, kind: oneOf("sit"), seat: isName });
const isTap = record({
  id: isCount,
  kind: oneOf("tap"),
  at: isName,
  action: isName,
  edits: areEdits,
});

export const isCall = record({
  serial: isCount,
  has: isCount,
  wide: isSwitch,
  leaving: isSwitch,
  request: nullOr((request) => isSit(request) || isTap(request)),
});

const isSeat = record({
  seat: isName,
  name: isName,
  player: oneOf("host", "bot", "phone", "away"),
});
const isScreen = record({
  html: isText,
  at: isName,
  over: isSwitch,
  waiting: isSwitch,
  isAsked: isSwitch,
  refusal: isText,
  log: isText,
});
const isView = record({
  // The guest's page puts this in the address of a stylesheet.
  game: (id) => isName(id) && /^[a-z]+$/.test(id),
  title: isName,
  seats: (seats) => Array.isArray(seats) && seats.length <= MOST_SEATS && seats.every(isSeat),
  status: oneOf("new", "asking", "refused", "in", "closed"),
  seat: isName,
  answered: isCount,
  screen: nullOr(isScreen),
});

export const isReply = record({ serial: isCount, version: isCount, view: nullOr(isView) });
