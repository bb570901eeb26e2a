import type { MapProblem, Problem } from '../game/config/problem.js';
import type { Catalogue } from './index.js';

const EXCERPT_LENGTH = 30;

/** A short piece of a file, with nothing in it that a terminal would act on. */
export function excerpt(text: string): string {
  const letters = [...text.slice(0, 2 * EXCERPT_LENGTH + 2).replace(/[\p{Cc}\p{Cf}]/gu, '?')];
  return letters.length > EXCERPT_LENGTH ? `${letters.slice(0, EXCERPT_LENGTH).join('')}…` : letters.join('');
}

/** A problem as a sentence. `safe` is applied to whatever is quoted from the file. */
export function describeProblem(problem: Problem, t: Catalogue, safe: (text: string) => string = String): string {
  const words = t.problems;
  const quote = (text: string): string => words.quoted({ text: safe(excerpt(text)) });
  const sentence = (): string => {
    switch (problem.code) {
      case 'notIni':
        return words.notIni;
      case 'unreadable':
        return words.unreadable;
      case 'noEquals':
        return words.noEquals({ key: problem.key, value: safe(excerpt(problem.value)) });
      case 'misspelt':
        return words.misspelt({ written: quote(problem.written), key: problem.key });
      case 'missing':
        return problem.nearMiss === undefined
          ? words.missing({ key: problem.key })
          : words.nearMiss({ key: problem.key, found: quote(problem.nearMiss) });
      case 'noValue':
        return words.noValue({ key: problem.key });
      case 'notWhole':
        return words.notWhole({ key: problem.key, value: quote(problem.value) });
      case 'tooSmall':
        return words.tooSmall({ key: problem.key, value: quote(problem.value), least: problem.least });
      case 'twice':
        return words.twice({
          key: problem.key,
          value: quote(problem.value),
          first: quote(problem.firstValue),
          line: problem.firstLine ?? 0,
        });
      case 'tooManyPlayers':
        return words.tooManyPlayers({
          key: problem.key,
          value: problem.value,
          side: problem.sideKey,
          most: problem.most,
        });
      case 'overcrowded':
        return words.overcrowded({ agents: problem.agents, cells: problem.cells });
      case 'overLimit':
        return words.overLimit[problem.of]({ value: problem.value, most: problem.most });
      case 'unusable': {
        const { key, value, meant } = problem;
        const unusable = words.unusable({ key, value: quote(value), expected: words.expected[key] });
        return meant ? `${unusable} ${words.meant({ meant })}` : unusable;
      }
      case 'mapDiffers':
        return words.mapDiffers({ key: problem.key, value: quote(problem.value), drawn: problem.drawn });
      case 'besideMap':
        return words.besideMap({ key: problem.key });
      case 'noExits':
        return words.noExits;
      case 'noRoom':
        return words.noRoom({ things: problem.things, cells: problem.cells });
      case 'tooFewSupplies':
        return words.tooFewSupplies({ needed: problem.needed, supplies: problem.supplies });
      case 'tooManyRunners':
        return words.tooManyRunners({ runners: problem.runners, most: problem.most });
      default:
        return mapSentence(problem, words.map, quote, safe);
    }
  };
  const told = problem.dropped
    ? `${sentence()} ${words.dropped({ keys: t.list(problem.dropped), count: problem.dropped.length })}`
    : sentence();
  return problem.line === undefined ? told : `${words.line({ line: problem.line })}: ${told}`;
}

/** Our own marks go through `safe` too, as `*` means something in Markdown. */
function mapSentence(
  problem: MapProblem,
  words: Catalogue['problems']['map'],
  quote: (text: string) => string,
  safe: (text: string) => string,
): string {
  switch (problem.code) {
    case 'rowMissing':
    case 'rowEmpty':
      return words[problem.code]({ row: problem.row });
    case 'rowTwice':
      return words.rowTwice({ row: problem.row, line: problem.firstLine });
    case 'ragged':
      return words.ragged({ row: problem.row, cells: problem.cells, width: problem.width });
    case 'unknownMark':
      return words.unknownMark({
        row: problem.row,
        column: problem.column,
        mark: quote(problem.mark),
        supply: safe('*'),
      });
    case 'moreAlike':
      return words.moreAlike({ count: problem.count });
    case 'tooLittleFloor':
      return words.tooLittleFloor({ agents: problem.agents, floor: problem.floor });
    case 'mapOverLimit':
      return words.overLimit[problem.of]({ value: problem.value, most: problem.most });
    case 'unreachable':
      return words.unreachable[problem.goal]({ row: problem.row, column: problem.column });
    default:
      return words[problem.code];
  }
}

/** A warning as the reason for a refusal, so that the sentence must not say that the game goes on without it. */
export function describeRefusal(problem: Problem, t: Catalogue): string {
  return describeProblem({ ...problem, dropped: undefined }, t);
}
