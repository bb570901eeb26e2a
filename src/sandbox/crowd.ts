import type { Person } from './person.js';
import { CROWD_IDS, type Message, type State, type User } from './state.js';

const NAMES = 'Ana Ben Caio Dee Eli Fay Gus Hana Ivo Jo Kai Lia Max Nia Otto Pia Quin Rui Sol Tess'.split(' ');
const PAD = 9;

/** As many users as a test wants, the same each time: `crowdOf(500).map((user) => discord.person(user, channel))`. */
export function crowdOf(count: number): User[] {
  return Array.from({ length: count }, (_, index) => ({
    id: String(BigInt(CROWD_IDS.padEnd(19, '0')) + BigInt(index)),
    name: `${NAMES[index % NAMES.length]}${index < NAMES.length ? '' : Math.floor(index / NAMES.length) + 1}`,
  }));
}

/** The ids of a message's first nine buttons, if it has that many, less those that are disabled. */
function padOf({ components }: Message): string[] {
  const buttons = components.flatMap((row) => row.components.filter((component) => component.type === 2));
  return buttons.length < PAD ? [] : buttons.slice(0, PAD).flatMap((each) => (each.disabled ? [] : each.custom_id));
}

/**
 * Each person presses `button` once, and then a random button of the message's pad whenever the pad changes. A press
 * comes up to `longestWait` milliseconds later. Returns the way to send them home.
 */
export function bringCrowd(
  state: State,
  people: readonly Person[],
  message: Message,
  button: string,
  longestWait: number,
): () => void {
  const waiting = new Map<Person, NodeJS.Timeout>();
  const everybodyPresses = (choose: () => string | undefined): void => {
    for (const person of people.filter((each) => !waiting.has(each))) {
      const press = (): void => {
        waiting.delete(person);
        const id = choose();
        if (id && state.messages.has(message.id) && state.channels.has(message.channel)) void person.press(message, id);
      };
      waiting.set(person, setTimeout(press, Math.random() * longestWait).unref());
    }
  };
  let seen = padOf(message).join();
  const watch = (changed?: Message): void => {
    if (changed !== message || padOf(message).join() === seen) return;
    seen = padOf(message).join();
    everybodyPresses(() => {
      const pad = padOf(message);
      return pad[Math.floor(Math.random() * pad.length)];
    });
  };
  everybodyPresses(() => button);
  state.listeners.add(watch);
  return () => {
    state.listeners.delete(watch);
    for (const timer of waiting.values()) clearTimeout(timer);
  };
}
