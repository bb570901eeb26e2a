/** Cyrillic and Greek letters, and the Latin ones that they pass for. */
const LOOK_ALIKES = new Map(
  [...'аеорсухіјѕкмнтвοαειρνυκ'].map((letter, index) => [letter, 'aeopcyxijskmhtboaeipvuk'[index]]),
);

/** Names that look alike have one key, whatever their case, accents, alphabet or invisible characters. Keys are stored. */
export function nameKey(name: string): string {
  const bare = name
    .normalize('NFKD')
    .replace(/[\p{Mn}\p{Default_Ignorable_Code_Point}\u2800\s]/gu, '')
    .toLowerCase();
  return [...bare].map((letter) => LOOK_ALIKES.get(letter) ?? letter).join('');
}
