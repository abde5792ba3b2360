/** Built as a file of its own, which loads in a third of the time of the packages' many files. */
export * from '@bufbuild/cel';
export { strings } from '@bufbuild/cel/ext';
