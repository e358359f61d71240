export function printConfig(config: object): string {
  return `${JSON.stringify(config, null, 2)}\n`;
}

/** YAML with a setting a line. Each value is JSON, which YAML reads, so no text can break out of its quotes. */
export function printYaml(config: object): string {
  return Object.entries(config)
    .flatMap(([name, value]) => (value === undefined ? [] : [`${name}: ${JSON.stringify(value)}\n`]))
    .join("");
}
