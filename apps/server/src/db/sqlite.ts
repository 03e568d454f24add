import Sqlite from 'better-sqlite3';
import sqlitePackage from 'better-sqlite3/package.json' with { type: 'json' };
import { errorCode, UserError } from '../system/user-error';

/** From release 13, better-sqlite3 needs this Node-API, and without it crashes the process instead of throwing. */
const NODE_API_OF_13 = 10;

const wrongNodeError = () =>
  new UserError('unavailable', {
    code: 'sqlite-incompatible',
    message: `Bindery's SQLite (better-sqlite3 ${sqlitePackage.version}) was installed for another version of Node.js than this one, ${process.version}.`,
    fix:
      parseInt(sqlitePackage.version) >= 13
        ? 'Uninstall Bindery and install it again under this version, or use Node.js 22.14 or later.'
        : 'Uninstall Bindery and install it again under this version, or go back to the version that installed it.',
  });

const notBuiltError = () =>
  new UserError('unavailable', {
    code: 'sqlite-missing',
    message: `Bindery's SQLite (better-sqlite3 ${sqlitePackage.version}) was not compiled, as happens when npm skips install scripts.`,
    fix: 'Uninstall Bindery and install it again, adding --ignore-scripts=false --allow-scripts=bindery,better-sqlite3 to "npm install -g".',
  });

/** The first database that is opened loads the compiled library, so the store and all that may come before it are opened through here. */
export function openSqlite(path: string, options?: Sqlite.Options): Sqlite.Database {
  if (Number(process.versions.napi) < NODE_API_OF_13 && parseInt(sqlitePackage.version) >= 13) throw wrongNodeError();
  try {
    return new Sqlite(path, options);
  } catch (error) {
    if (error instanceof Error && error.message.startsWith('Could not locate the bindings file')) throw notBuiltError();
    throw errorCode(error) === 'ERR_DLOPEN_FAILED' ? wrongNodeError() : error;
  }
}
