export { BadFile, formatFile, parseFile } from "#kit";
