import { dirname, join } from 'node:path';
import { copyAll } from '../../store/copy.js';
import { isAddress } from '../../store/postgres/address.js';
import { inScratchFolder } from '../../store/scratch.js';
import { backUp, contentsOf } from '../../store/sqlite/maintenance.js';
import type { Catalogue } from '../../text/index.js';
import { EXIT, Failure, messageOf } from '../failure.js';
import { readStart } from '../files/file-start.js';
import { type ForceFlag, OutputFiles, type OutputKind } from '../files/output-files.js';
import { print } from '../output.js';
import { databaseOf, type Location, type Settings } from '../settings.js';
import { existing, isBlank, onDatabase, openDatabase, readSnapshot } from './open.js';

const SQLITE = 'SQLite format 3\0';
/** This byte of the header is 1 in a backup, and 2 in a database that a bot has run on. */
const JOURNAL_MODE = 18;

function contentsOfBackup(path: string): ReturnType<typeof contentsOf> {
  const header = readStart(path, JOURNAL_MODE + 1);
  if (!header.toString('latin1').startsWith(SQLITE) || header[JOURNAL_MODE] !== 1) return 'foreign';
  try {
    return contentsOf(path);
  } catch {
    // What can't be read can't be shown to be ours.
    return 'foreign';
  }
}

const BACKUP: OutputKind = { name: 'backup', isEarlier: (path) => contentsOfBackup(path) !== 'foreign' };
/** A bot that lost its database makes a new one, whose copy must not replace the way back. */
const EMPTY_BACKUP: OutputKind = {
  name: 'emptyBackup',
  isEarlier: (path) => ['noGames', 'blank'].includes(contentsOfBackup(path)),
};

export async function backup(copy: string, flags: ForceFlag, settings: Settings, t: Catalogue): Promise<void> {
  if (isAddress(copy)) throw new Failure(t.cli.host.backupIsFile, EXIT.usage);
  const location = existing(databaseOf(settings, t), t);
  await (location.url ? backUpServer(location, copy, flags, t) : backUpFile(location.name, copy, flags, t));
  await print(t.cli.host.backedUp({ file: location.name, copy }));
}

async function backUpFile(file: string, copy: string, flags: ForceFlag, t: Catalogue): Promise<void> {
  const contents = await onDatabase({ name: file }, t, () => contentsOf(file));
  if (contents === 'blank') throw new Failure(t.cli.outputs.blankDatabase({ file }));
  if (contents === 'foreign') throw new Failure(t.cli.outputs.foreignDatabase({ file }));
  const files = new OutputFiles([file, `${file}-wal`, `${file}-shm`], flags, t);
  files.fill(copy, contents === 'games' ? BACKUP : EMPTY_BACKUP, (partial) => {
    try {
      backUp(file, partial);
    } catch (error) {
      throw new Failure(t.cli.outputs.notCopied({ file, copy, reason: messageOf(error) }));
    }
  });
}

/** The server is read into a SQLite file beside the backup, which is then backed up like any other. */
async function backUpServer(location: Location, copy: string, flags: ForceFlag, t: Catalogue): Promise<void> {
  if (await isBlank(location, t)) throw new Failure(t.cli.outputs.blankDatabase({ file: location.name }));
  new OutputFiles([], flags, t).reserve(copy, BACKUP);
  await inScratchFolder(dirname(copy), async (folder) => {
    const name = join(folder, 'snapshot.db');
    const snapshot = await openDatabase({ name }, t);
    await readSnapshot(location, (source) => copyAll(source, snapshot, false))
      .catch((error: unknown) => {
        throw new Failure(t.cli.outputs.notCopied({ file: location.name, copy, reason: messageOf(error) }));
      })
      .finally(() => snapshot.close());
    await backUpFile(name, copy, flags, t);
  });
}
