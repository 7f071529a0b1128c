import ts from 'typescript';
import { inRoot } from '../../../scripts/lib/project.mjs';

const { options: STRICT } = ts.convertCompilerOptionsFromJson(
  {
    strict: true,
    target: 'es2023',
    module: 'preserve',
    moduleDetection: 'force',
    noUncheckedSideEffectImports: true,
    skipLibCheck: true,
    types: [],
  },
  '.',
);
const LOOSE = {
  ...STRICT,
  allowJs: true,
  checkJs: true,
  noImplicitAny: false,
  strictNullChecks: false,
  useUnknownInCatchVariables: false,
};

// Parsing the DOM's types takes far longer than checking a snippet.
const parsed = new Map();

/**
 * Compiles a snippet alone, so that it gets only the global types that it imports. It counts as a
 * file in the package's root, from where the package's own name resolves through its `exports`.
 */
export function typeProblems({ language, code, given = '' }) {
  const path = (name) => inRoot(name).replaceAll('\\', '/');
  const own = new Map([
    [path(`snippet.${language}`), code],
    [path('given.d.ts'), given],
    [path('page.d.ts'), /['"]arcade-elements/.test(code) ? '' : "import 'arcade-elements';"],
  ]);
  const options = language === 'js' ? LOOSE : STRICT;
  const host = ts.createCompilerHost(options);
  const { getSourceFile } = host;
  host.getSourceFile = (name, target) => {
    if (own.has(name)) return ts.createSourceFile(name, own.get(name), target);
    const key = `${language} ${name}`;
    if (!parsed.has(key)) parsed.set(key, getSourceFile(name, target));
    return parsed.get(key);
  };
  const program = ts.createProgram([...own.keys()], options, host);
  return [...own.keys()]
    .map((name) => program.getSourceFile(name))
    .flatMap((file) => [
      ...program.getSyntacticDiagnostics(file),
      ...program.getSemanticDiagnostics(file),
    ])
    .map((diagnostic) => ts.formatDiagnostic(diagnostic, host).trim());
}
