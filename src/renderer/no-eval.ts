// The Content Security Policy forbids eval.
import { config } from 'zod';

config({ jitless: true });
