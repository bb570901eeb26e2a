import type { doctor as english } from '../en/doctor.js';
import { formatsFor } from '../format.js';

const { counted } = formatsFor('pt');

export const doctor: typeof english = {
  running: (invite, database) => `O bot está rodando. Convide-o com:\n${invite}\nOs jogos ficam em ${database}`,
  checks: {
    settings: 'Configurações',
    database: 'Banco de dados',
    font: 'Fonte',
    token: 'Token',
    commands: 'Comandos',
  },
  skipped: 'sem verificação até o problema acima ser resolvido',
  willBeMade: (file) => `${file} será criado na primeira execução`,
  allowance: (logins, shards) =>
    `restam ${counted(logins, 'login')} hoje; o Discord sugere ${counted(shards, 'shard')}`,
  badFont: (reason) => `Não é possível desenhar texto (${reason}). Instale o pacote de novo.`,
  staleCommands: 'Faltam ou estão desatualizados. “zombies bot” os registra ao iniciar.',
};
