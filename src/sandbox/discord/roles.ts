export interface Role {
  readonly id: string;
  readonly name: string;
  /** Anybody may notify it. Any other role takes Mention Everyone. */
  readonly mentionable: boolean;
}

/** The home server's roles. Anybody may mention `players`, but `staff` takes Mention Everyone. */
export const ROLES = {
  players: { id: '1700000000000000001', name: 'Players', mentionable: true },
  staff: { id: '1700000000000000002', name: 'Staff', mentionable: false },
  events: { id: '1700000000000000003', name: 'Events', mentionable: true },
} as const satisfies Record<string, Role>;
