import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { packagePath } from '../package-root.ts';
import { addCategoryCommands } from './program/categories.ts';
import { addDeskCommands } from './program/desk.ts';
import { addDocumentCommands } from './program/documents.ts';
import { addFileCommands } from './program/files.ts';
import { addModelCommands } from './program/models.ts';
import { addStoreCommands } from './program/store.ts';
import { addStoryCommands } from './program/stories.ts';

export function createProgram(): Command {
  const { version, description } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
  const program = new Command('fenlei')
    .description(description)
    .version(version)
    // Leaves a --version after a command's name to that command.
    .enablePositionalOptions()
    .showHelpAfterError('(add --help for usage)');
  addFileCommands(program.commandsGroup('Files:'));
  addDocumentCommands(program.commandsGroup('Documents:'));
  addStoryCommands(program.commandsGroup('Monitoring:'));
  addDeskCommands(program);
  addModelCommands(program.commandsGroup('Models:'));
  addCategoryCommands(program);
  addStoreCommands(program.commandsGroup('The store:'));
  return program;
}
