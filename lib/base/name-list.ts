/** The commas and semicolons of all our languages, and what parts the lines and cells of a pasted table. */
const SEPARATOR = /[,，、،;；؛\t\r\n\u2028]/;

/** The names in a list as people type it. A word such as "and" parts nothing, since "Mum and Dad" may share a seat. */
export function namesIn(list: string): string[] {
  return list
    .split(SEPARATOR)
    .map((name) => name.trim())
    .filter(Boolean);
}
