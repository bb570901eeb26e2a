import type { Config } from '../../game/config/config.js';
import { type Offset, STAY } from '../../game/direction.js';
import { startingRole } from '../../game/rules.js';
import { type Action, type Agent, type Kind, NOBODY, type World } from '../../game/world.js';
import type { Badge } from '../art/badges.js';
import { badgeOf } from '../art/badges.js';
import { burst, figure, type Look, plate, ring, SMALLEST_FIGURE, trail } from '../art/figures.js';
import type { Theme } from '../art/themes.js';
import type { Scene, Sprite } from '../scene/scene.js';
import type { BitePath } from './bites.js';
import type { Camera, Framing } from './camera.js';
import { addCrowdNames, addLabels, addNames, LABELLED_CELL } from './tags.js';

/** In an animated turn, the moment at which the infected change. */
const BITE = 0.5;
/** On a fine board agents are drawn larger than their cells, while there are few of them. */
const MOST_ENLARGED = 100;

export interface AgentLayer extends Pick<Framing, 'crowd' | 'centre'> {
  readonly world: World;
  readonly config: Config;
  /** The agents whose move it is. */
  readonly acting?: readonly number[] | undefined;
  /** Their owners' names, by agent. */
  readonly names?: ReadonlyMap<number, string> | undefined;
  readonly bites?: readonly BitePath[] | undefined;
  /** Whether agents bear their ids, where the cells are large enough. By default they do. */
  readonly labels?: boolean | undefined;
  /** The turn's actions. With them the agents walk to their places, in place of leaving trails. */
  readonly animate?: readonly Action[] | undefined;
}

/** What happened in this turn or later is news. Between a player's moves, part of the turn before has been played too. */
export function freshTurn({ world, acting = [] }: AgentLayer): number {
  return world.turn - Number(acting.length > 0 && world.turn === world.nextTurn);
}

/** How far each agent went in a turn. A runner may have taken two steps. */
export function journeysOf(actions: readonly Action[] = []): Map<number, Offset> {
  const journeys = new Map<number, Offset>();
  for (const { type, agent, dx, dy } of actions) {
    const before = journeys.get(agent.id) ?? STAY;
    if (!['stay', 'bump', 'infect'].includes(type)) journeys.set(agent.id, { dx: before.dx + dx, dy: before.dy + dy });
  }
  return journeys;
}

/** Puts the agents on the board, with what they last did and who they are. `solver` is a puzzle's own agent. */
export function addAgents(scene: Scene, theme: Theme, camera: Camera, layer: AgentLayer, solver?: number): void {
  const { world, config, animate } = layer;
  const { cell, box } = camera;
  const acting = new Set(layer.acting);
  const fresh = freshTurn(layer);
  const agents: Agent[] = [];
  const [leavers, fallers]: [Agent[], Agent[]] = [[], []];
  for (let id = 0; id < world.agentCount; id++) {
    if (!camera.shows(world.xOf(id), world.yOf(id))) continue;
    const agent = world.agent(id);
    const gone = agent.escaped ?? agent.fell;
    if (!gone) agents.push(agent);
    else if (gone.turn >= fresh) (agent.fell ? fallers : leavers).push(agent);
  }
  // In a crowd nearly all are players, so only the viewer's own agent stands out.
  const players = agents.filter(({ id, player }) => (layer.crowd ? id === layer.centre : player));
  const actions = new Map(animate?.map((action) => [action.agent.id, action]));
  const journeys = journeysOf(animate);
  const labels = layer.labels !== false && !layer.crowd;
  const labelled = labels && cell >= LABELLED_CELL && !animate;
  const detailed = cell >= SMALLEST_FIGURE;
  const size = Math.max(agents.length > MOST_ENLARGED ? 3 : 8, Math.round(cell * (labelled ? 0.86 : 1)));

  /** Adds a sprite on an agent's cell. One that walks over an edge also leaves by the opposite edge. */
  const follow = (
    agent: Agent,
    { graphics, enters, exits, clip = box }: Omit<Sprite, 'x' | 'y'>,
    shiftX = 0,
    shiftY = 0,
  ): void => {
    const { x, y } = camera.place(agent.x, agent.y, graphics[0]?.width);
    const { dx, dy } = journeys.get(agent.id) ?? STAY;
    const glide = dx || dy ? { dx: dx * cell, dy: dy * cell } : undefined;
    const sprite = scene.add({ graphics, enters, exits, glide, x: x + shiftX, y: y + shiftY, clip });
    const wrapsX = Math.floor((agent.x - dx) / world.xdim);
    const wrapsY = Math.floor((agent.y - dy) / world.ydim);
    if (glide && (wrapsX || wrapsY))
      scene.add({ ...sprite, x: sprite.x - wrapsX * box.width, y: sprite.y - wrapsY * box.height });
  };
  const badge = (id: number): Badge | undefined => (layer.crowd ? undefined : badgeOf(config, id));
  const hasBystanders = solver !== undefined || (config.moves === 'atonce' && config.nhplayers > 0);
  const lookOf = ({ id, runner }: Agent, kind: Kind): Look =>
    runner ? 'runner' : kind === 'human' && hasBystanders && !startingRole(config, id).player ? 'bystander' : kind;
  const facesWest = ({ id, kind, last }: Agent): boolean => {
    const walked = last?.direction.dx ?? 0;
    const prey = solver === undefined || kind === 'human' || (animate && walked) ? NOBODY : world.nearestEnemy(id);
    return ((prey !== NOBODY && world.offset(id, prey).dx) || walked) < 0;
  };
  const addFigure = (agent: Agent, kind: Kind, enters?: number, exits?: number): void => {
    const type = actions.get(agent.id)?.type;
    const strides = detailed && (journeys.has(agent.id) || type === 'infect') ? [0, 1] : [0];
    const graphics = strides.map((stride) =>
      figure(theme, lookOf(agent, kind), size, stride, facesWest(agent), badge(agent.id)?.colour),
    );
    follow(agent, { graphics, enters, exits }, 0, labelled ? -Math.round(cell * 0.07) : 0);
  };

  for (const agent of detailed && !animate && !layer.crowd && !layer.bites?.length ? agents : []) {
    // The cells round one that is to act are for its marks.
    if (agent.last?.outcome !== 'move' || acting.has(agent.id)) continue;
    const { dx, dy } = agent.last.direction;
    follow(agent, { graphics: [trail(theme, agent.kind, cell, dx, dy)] }, -dx * (cell >> 1), -dy * (cell >> 1));
  }
  const room = scene.height - box.y - box.height;
  for (const agent of detailed ? players : []) {
    const staying = acting.has(agent.id) ? world.risk(agent.id, STAY) : undefined;
    const wanted = Math.round(cell * (staying && !badge(agent.id) ? 1.32 : 1.16));
    // At a closed edge the disc lies over the wall, and is no wider than that allows.
    const atEdge = world.ground.closed && (agent.x % (world.xdim - 1) === 0 || agent.y % (world.ydim - 1) === 0);
    const graphics = [plate(theme, atEdge ? Math.min(wanted, cell + 2 * room) : wanted, staying, badge(agent.id))];
    follow(agent, { graphics, clip: atEdge ? { x: 0, y: 0, width: scene.width, height: scene.height } : box });
  }
  for (const agent of animate ? fallers : []) addFigure(agent, 'zombie', 0, 1);
  for (const agent of leavers) {
    follow(agent, { graphics: [burst(theme, Math.max(7, Math.round(cell * 0.9)), theme.colours.open)], enters: 1 });
    // It is smaller in the doorway, which stays in sight for those who follow.
    if (animate) addFigure(agent, 'human', 0, 1);
    follow(
      agent,
      { graphics: [figure(theme, lookOf(agent, 'human'), Math.max(3, Math.round(cell * 0.66)), 1)], enters: 1 },
      0,
      Math.round(cell * 0.14),
    );
  }
  for (const agent of agents) {
    const bitten = agent.infected !== undefined && agent.infected.turn >= fresh;
    if (bitten)
      follow(agent, {
        graphics: [burst(theme, Math.max(7, Math.round(cell * 1.2)), theme.colours.danger)],
        enters: BITE,
      });
    if (bitten && animate) addFigure(agent, 'human', 0, BITE);
    addFigure(agent, agent.kind, bitten ? BITE : 0);
  }
  for (const agent of detailed ? [] : players)
    follow(agent, { graphics: [ring(theme, size + (acting.has(agent.id) ? 26 : 16))] });
  if (layer.crowd) addCrowdNames(scene, theme, camera, world, agents, layer.names, layer.centre);
  if (animate || layer.crowd) return;
  // An agent that the AI took over keeps its name, so that its player can see what became of it.
  const isNamed = ({ id, player }: Agent): boolean => player || layer.names?.has(id) === true;
  addLabels(
    scene,
    theme,
    camera,
    agents.filter((agent) => labels && !isNamed(agent)),
  );
  addNames(scene, theme, camera, world, agents.filter(isNamed), layer.names, labels, badge);
}
