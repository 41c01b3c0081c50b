// A thread of `simulate`.
import { playTask } from './cli/game-task';
import { serveTasks } from './cli/pool';

serveTasks(playTask);
