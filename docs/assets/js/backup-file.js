// Reads a backup's file. The engine judges each save and shelf in it when that is opened.

/**
 * @typedef {Record<(typeof PARTS)[number], string>} BackedUp One game.
 * @typedef {{games: BackedUp[], shelves: Record<string, string>}} Backup
 */

export const FORMAT = "mythcore-backup";
export const VERSION = 1;

const PARTS = /** @type {const} */ (["game", "name", "title", "latest", "played", "save"]);
const LONGEST = 200_000_000;
const MOST_GAMES = 5000;
const LONGEST_CAPTION = 2000;
const GAMES_ID = /^[a-z][a-z0-9-]{0,39}$/;

export class BackupError extends Error {}

/**
 * @param {string} text
 * @returns {Backup}
 */
export function readBackup(text) {
  const { version, games, shelves } = parse(text);
  if (!Number.isInteger(version) || version < 1) throw damaged("it has no version");
  if (version > VERSION) {
    throw new BackupError(
      `This backup is from a newer Mythcore, and this one reads up to format ${VERSION}. ` +
        "Update, and restore it again.",
    );
  }
  if (!Array.isArray(games)) throw damaged("it has no list of games");
  if (games.length > MOST_GAMES) {
    throw new BackupError(`A backup holds at most ${MOST_GAMES.toLocaleString("en")} games.`);
  }
  const faulty = games.findIndex((game) => !isAGame(game));
  if (faulty >= 0) throw damaged(`game ${faulty + 1} has a part missing or garbled`);
  if (!areShelves(shelves)) throw damaged("its characters, decks and Myths are missing or garbled");
  return { games, shelves };
}

/** @param {string} text */
function parse(text) {
  if (text.length > LONGEST) {
    throw new BackupError(`A backup is at most ${LONGEST.toLocaleString("en")} characters long.`);
  }
  if (!text.includes(FORMAT)) {
    throw new BackupError(
      /"mythcore-save"|"mythender-roster"|"mythwatch-party"/.test(text)
        ? "This file is for one game. Open it with Import a file, at that game's table."
        : "This is not a Mythcore backup. Choose a file that Back up everything has made.",
    );
  }
  let file;
  try {
    file = JSON.parse(text.trim());
  } catch {
    throw damaged("it is cut short, or is not valid JSON");
  }
  if (file?.format !== FORMAT) throw damaged("it does not name its format");
  if (text.includes("\ufffd")) throw damaged("some of its letters are not UTF-8");
  return file;
}

/** @param {any} game */
function isAGame(game) {
  return (
    PARTS.every((part) => typeof game?.[part] === "string") &&
    PARTS.every((part) => part === "save" || game[part].length <= LONGEST_CAPTION) &&
    GAMES_ID.test(game.game) &&
    Number.isFinite(Date.parse(game.played))
  );
}

/** @param {unknown} shelves */
function areShelves(shelves) {
  if (typeof shelves !== "object" || !shelves || Array.isArray(shelves)) return false;
  return Object.entries(shelves).every(
    ([id, text]) => GAMES_ID.test(id) && typeof text === "string",
  );
}

/** @param {string} why */
function damaged(why) {
  return new BackupError(`This backup is damaged: ${why}. Nothing was restored.`);
}
