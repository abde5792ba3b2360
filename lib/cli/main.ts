#!/usr/bin/env node
/** The `groundwork` command. It is built apart from the bundle, so that it can prepare how the bundle is loaded. */
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { cacheForUser, cacheInProject } from './loader/code-cache';

const BUNDLE = join(__dirname, '..', 'bundle.js');
const [, , command = ''] = process.argv;

if (command === 'synth') {
  // Node's own bytecode is of no use once a flag has changed, so its larger modules load first.
  for (const name of ['node:child_process', 'node:inspector', 'node:zlib']) module.require(name);
  // Synthesis has no hot loop, so inlining costs more to compile than it saves. Parsing manifests does gain from it.
  setFlagsFromString('--no-turbo-inlining');
  cacheInProject(BUNDLE);
} else if (['check', 'diff', 'render'].includes(command)) cacheForUser(BUNDLE, command);
void import(join(__dirname, 'run.js'));
