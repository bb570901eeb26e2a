import { BOT, type State } from '../state.js';
import { Refused } from './errors.js';
import { type Command, CommandType, Install } from './schemas.js';

/** The command that Discord adds by itself to an app with Activities. */
const ENTRY_POINT: Command = {
  type: CommandType.entryPoint,
  name: 'launch',
  description: 'Launch an activity',
  integration_types: [Install.server],
  options: [],
};

const isEntryPoint = ({ type }: Command): boolean => type === CommandType.entryPoint;

/** The app's settings in the Developer Portal, which start as a new app's do, and the commands that they allow. */
export class Application {
  serverInstalls = true;
  userInstalls = true;
  /** What the portal's link asks of a server. With no scopes, the portal offers no link. */
  installScopes: string[] = ['applications.commands'];
  installPermissions = '0';
  /** A link that takes the place of the portal's. */
  customInstallUrl: string | undefined;
  privacyPolicyUrl: string | undefined;
  /** While this is set, the gateway gets no interactions. The sandbox never calls the address. */
  interactionsEndpointUrl: string | undefined;
  activities = false;

  constructor(private readonly state: State) {}

  get commands(): Command[] {
    const { commands } = this.state;
    return this.activities && !commands.some(isEntryPoint) ? [...commands, ENTRY_POINT] : commands;
  }

  /** Replaces every command. */
  overwrite(commands: Command[]): Command[] {
    if (this.activities && !commands.some(isEntryPoint)) throw new Refused('entryPointRemoved');
    this.store(commands, []);
    return commands;
  }

  /** Adds a command, in place of any with its name and type. */
  register(command: Command): Command {
    this.store(
      [command],
      this.state.commands.filter(({ name, type }) => name !== command.name || type !== command.type),
    );
    return command;
  }

  wire(): object {
    const params = (scopes: string[], permissions: string): object | undefined =>
      this.installScopes.length > 0 && !this.customInstallUrl ? { scopes, permissions } : undefined;
    const forServers = params(this.installScopes, this.installPermissions);
    return {
      id: BOT.id,
      name: BOT.name,
      flags: this.activities ? 1 << 17 : 0,
      privacy_policy_url: this.privacyPolicyUrl,
      custom_install_url: this.customInstallUrl,
      interactions_endpoint_url: this.interactionsEndpointUrl ?? null,
      install_params: forServers,
      integration_types_config: {
        [Install.server]: this.serverInstalls ? { oauth2_install_params: forServers } : undefined,
        [Install.user]: this.userInstalls
          ? { oauth2_install_params: params(['applications.commands'], '0') }
          : undefined,
      },
    };
  }

  private store(added: readonly Command[], kept: readonly Command[]): void {
    const allowed = (install: number): boolean => (install === Install.user ? this.userInstalls : this.serverInstalls);
    if (!added.every((command) => command.integration_types.every(allowed)))
      throw new Refused('invalidBody', 'the app does not allow that kind of install');
    this.state.commands = [...kept, ...added];
    this.state.changed();
  }
}
