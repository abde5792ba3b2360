export { YamlFiles, type YamlFilesProps } from './yaml-files';
