// The Content Security Policy forbids eval. Despite its name, the PixiJS module is what removes the need for it.
import 'pixi.js/unsafe-eval';
import { config } from 'zod';

config({ jitless: true });
