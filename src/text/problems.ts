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
  const quote = (text: string): string => `“${safe(excerpt(text))}”`;
  const sentence = (): string => {
    switch (problem.code) {
      case 'notIni':
        return words.notIni;
      case 'unreadable':
        return words.unreadable;
      case 'noEquals':
        return words.noEquals(problem.key, safe(excerpt(problem.value)));
      case 'misspelt':
        return words.misspelt(quote(problem.written), problem.key);
      case 'missing':
        return problem.nearMiss === undefined
          ? words.missing(problem.key)
          : words.nearMiss(problem.key, quote(problem.nearMiss));
      case 'noValue':
        return words.noValue(problem.key);
      case 'notWhole':
        return words.notWhole(problem.key, quote(problem.value));
      case 'tooSmall':
        return words.tooSmall(problem.key, quote(problem.value), problem.least);
      case 'twice':
        return words.twice(problem.key, quote(problem.value), quote(problem.firstValue), problem.firstLine ?? 0);
      case 'tooManyPlayers':
        return words.tooManyPlayers(problem.key, problem.value, problem.sideKey, problem.most);
      case 'overcrowded':
        return words.overcrowded(problem.agents, problem.cells);
      case 'overLimit':
        return words.overLimit[problem.of](problem.value, problem.most);
      case 'unusable':
        return words.unusable(problem.key, quote(problem.value), words.expected[problem.key], problem.meant);
      case 'mapDiffers':
        return words.mapDiffers(problem.key, quote(problem.value), problem.drawn);
      case 'besideMap':
        return words.besideMap(problem.key);
      case 'noExits':
        return words.noExits;
      case 'noRoom':
        return words.noRoom(problem.things, problem.cells);
      case 'tooFewSupplies':
        return words.tooFewSupplies(problem.needed, problem.supplies);
      case 'tooManyRunners':
        return words.tooManyRunners(problem.runners, problem.most);
      default:
        return mapSentence(problem, words.map, quote, safe);
    }
  };
  const told = problem.dropped ? `${sentence()} ${words.dropped(problem.dropped)}` : sentence();
  return problem.line === undefined ? told : `${words.line(problem.line)}: ${told}`;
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
      return words[problem.code](problem.row);
    case 'rowTwice':
      return words.rowTwice(problem.row, problem.firstLine);
    case 'ragged':
      return words.ragged(problem.row, problem.cells, problem.width);
    case 'unknownMark':
      return words.unknownMark(problem.row, problem.column, quote(problem.mark), safe('*'));
    case 'moreAlike':
      return words.moreAlike(problem.count);
    case 'tooLittleFloor':
      return words.tooLittleFloor(problem.agents, problem.floor);
    case 'mapOverLimit':
      return words.overLimit[problem.of](problem.value, problem.most);
    case 'unreachable':
      return words.unreachable[problem.goal](problem.row, problem.column);
    default:
      return words[problem.code];
  }
}

/** A warning as the reason for a refusal, so that the sentence must not say that the game goes on without it. */
export function describeRefusal(problem: Problem, t: Catalogue): string {
  return describeProblem({ ...problem, dropped: undefined }, t);
}
