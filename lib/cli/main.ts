#!/usr/bin/env node
/** The `groundwork` command. It is built apart from the bundle, so that it can prepare how the bundle is loaded. */
import { join } from 'node:path';
import { cacheCompiledCode } from './code-cache';

// The cache lies in the project, so a command that only reads manifests must not run what is in it.
if (process.argv[2] === 'synth') cacheCompiledCode(join(__dirname, '..', 'bundle.js'));
void import(join(__dirname, 'run.js'));
