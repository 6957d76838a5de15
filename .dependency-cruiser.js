/** The import rules. docs/architecture.md explains the folders that they keep apart. */

const LIBRARIES = ['engine', 'sandbox', 'playback', 'grading', 'classroom', 'storage', 'formats'];

/** The other folders of src that each one may import. None lists `build`: only configs use it. */
const MAY_IMPORT = {
  engine: [],
  sandbox: ['engine'],
  playback: ['engine'],
  grading: ['engine'],
  classroom: ['engine', 'grading', 'storage'],
  storage: ['engine', 'grading'],
  formats: ['engine'],
  render: ['engine'],
  components: [...LIBRARIES, 'render', 'content', 'styles'],
  pages: ['components', 'content'],
  cli: [...LIBRARIES, 'content'],
  content: ['engine', 'grading', 'storage', 'render'],
  styles: [],
  build: [],
};

const CONTROLLERS = '^src/engine/controllers/';
const LESSON_CODE = '^src/content/(labs|exercises)/';
const CHECKS = '^src/content/exercises/[^/]+/exercise\\.ts$';
const LEARNER_API = '^src/engine/index\\.ts$';
/** A program's files sit side by side, so `./play` may be a file that is in another folder here. */
const PROGRAM_FILE = '^\\./[\\w-]+$';

const folders = (names) => `^src/(${names.join('|')})/`;
const npm = (names) => `(^|node_modules/)(${names})(/|$)`;
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([folder, others]) =>
      forbid(
        `${folder}-imports`,
        { path: folders([folder]) },
        { path: '^(src|tests|bench|scripts)/', pathNot: folders([folder, ...others]) },
      ),
    ),
    forbid(
      'every-folder-has-a-rule',
      { path: '^src/[^/]+/', pathNot: folders(Object.keys(MAY_IMPORT)) },
      { path: '^src/' },
    ),
    forbid(
      'engine-has-no-dependencies',
      { path: '^src/engine/', pathNot: CONTROLLERS },
      { pathNot: '^src/engine/' },
    ),
    forbid('controllers-are-only-text', { pathNot: CONTROLLERS }, { path: CONTROLLERS }),
    forbid(
      'controllers-use-the-learner-api',
      { path: CONTROLLERS },
      { pathNot: [LEARNER_API, CONTROLLERS, PROGRAM_FILE] },
    ),
    forbid(
      'lesson-code-uses-the-learner-api',
      { path: LESSON_CODE, pathNot: CHECKS },
      { pathNot: [LEARNER_API, LESSON_CODE, PROGRAM_FILE] },
    ),
    forbid(
      'checks-use-only-grading-and-engine',
      { path: CHECKS },
      { pathNot: '^src/(grading|engine)/' },
    ),
    forbid(
      'content-goes-through-the-catalogue',
      { pathNot: '^src/content/' },
      { path: '^src/content/[^/]+/', pathNot: '^src/content/art/index\\.ts$' },
    ),
    forbid(
      'content-takes-only-types-from-render',
      { path: '^src/content/' },
      { path: '^src/render/', dependencyTypesNot: ['type-only'] },
    ),
    forbid('pixi-stays-in-render', { pathNot: '^src/render/' }, { path: npm('pixi\\.js|@pixi') }),
    forbid(
      'monaco-stays-in-one-module',
      { pathNot: '^src/components/editor/monaco\\.ts$' },
      { path: npm('monaco-editor') },
    ),
    forbid(
      'node-stays-out-of-the-browser',
      { pathNot: [folders(['cli', 'build']), '^src/sandbox/threads/node'] },
      { dependencyTypes: ['core'] },
    ),
    forbid('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
