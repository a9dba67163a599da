// The generator makes no name of its own for an enum value that is only a sign.
const java = require('@openapi-generator-plus/java-jaxrs-client-generator').default;

const NAMES = { '>': 'STAB', '-': 'NOTHING', '?': 'UNSEEN' };

exports.default = (config, context) => {
  const generator = java(config, context);
  return { ...generator, toEnumMemberName: (value) => NAMES[value] ?? generator.toEnumMemberName(value) };
};
