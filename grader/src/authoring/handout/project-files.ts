import { SHAPE } from '../../course/project-shape';
import type { Brief } from '../brief';
import { lockFileFor } from './lock-file';
import { coursePackages } from './course-packages';

export const json = (value: unknown): string => `${JSON.stringify(value, undefined, 2)}\n`;

export const NODE_CHECK = `const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error('This needs Node 20.19 or later, and you have ' + process.versions.node + '. See https://nodejs.org.');
  process.exit(2);
}`;

const RUN = `// Starts the commands that package.json lists.
${NODE_CHECK}
try {
  require('./pins.js').requirePins(require('node:path').dirname(__dirname), require('./pins.json'));
} catch (error) {
  console.error('The tools are not installed yet. ' + error.message);
  process.exit(2);
}
require('./tools/student.js');
`;

const PROGRAM_HELPER = { '^playmark/program$': '<rootDir>/.playmark/program.js' };

const jestConfig = (moduleNameMapper: object): string => String.raw`module.exports = {
  roots: ['<rootDir>/${SHAPE.sourceFolder}', '<rootDir>/${SHAPE.testFolder}'],
  // A name that ends in .test.ts or .spec.ts. Marking takes Test and Spec in any letter case, so this does too.
  testMatch: ['**/${SHAPE.testFolder}/**/*.[Tt][Ee][Ss][Tt].ts', '**/${SHAPE.testFolder}/**/*.[Ss][Pp][Ee][Cc].ts'],
  // A syntax error stops the tests. A type error does not, here or when your work is marked: npm run check lists them.
  transform: { '\\.ts$': 'ts-jest' },
  // Finds your files as marking does: with .js, .ts or nothing, and in any letter case.
  resolver: '<rootDir>/.playmark/tools/jest-resolver.js',
  moduleNameMapper: ${JSON.stringify(moduleNameMapper)},
  passWithNoTests: true,
};
`;

/** The options that the type check uses, as an editor and ts-jest read them. */
export const TYPESCRIPT_OPTIONS = {
  target: 'es2022',
  lib: ['es2023'],
  module: 'commonjs',
  moduleResolution: 'bundler',
  moduleDetection: 'force',
  types: ['node', 'jest'],
  rootDir: '.',
  strict: true,
  noImplicitOverride: true,
  esModuleInterop: true,
  resolveJsonModule: true,
  isolatedModules: true,
  allowImportingTsExtensions: true,
  skipLibCheck: true,
  noEmit: true,
};

/** The files that make a folder of stubs an npm project. */
export function projectFiles(brief: Brief, packages: Record<string, string>): Record<string, string> {
  const run = 'node .playmark/run.js';
  const name = brief.id.toLowerCase().replace(/[^a-z0-9-]+/g, '-');
  const course = coursePackages(brief.materials.packages, packages);
  const lock = Object.keys(course.dependencies).length > 0 ? undefined : lockFileFor(name, packages);
  const paths = { 'playmark/program': ['./.playmark/program'] };
  return {
    ...(lock && { 'package-lock.json': json(lock) }),
    'package.json': json({
      name,
      description: brief.title,
      private: true,
      engines: { node: '>=20.19' },
      scripts: {
        test: 'jest',
        check: `${run} check`,
        watch: `${run} check --watch`,
        try: `${run} try`,
        hint: `${run} hint`,
        reset: `${run} reset`,
        debug: 'node inspect --port=0 node_modules/jest/bin/jest.js --runInBand',
        play: `${run} play`,
        pack: `${run} pack`,
      },
      dependencies: { ...packages, ...course.dependencies },
    }),
    'tsconfig.json': json({
      compilerOptions: { ...TYPESCRIPT_OPTIONS, paths },
      include: [SHAPE.sourceFolder, SHAPE.testFolder],
    }),
    'jest.config.js': jestConfig({ ...PROGRAM_HELPER, ...course.moduleNameMapper }),
    '.gitignore': 'node_modules/\ncoverage/\n*-submission.zip\n.saved-work/\n',
    '.playmark/run.js': RUN,
    '.playmark/brief.json': json(brief),
    '.playmark/pins.json': json(packages),
  };
}
