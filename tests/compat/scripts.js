// What scripts use. Acorn bounds the syntax, and TypeScript says whose member each name is.

import { readFileSync } from "node:fs";
import { parse } from "acorn";
import ts from "typescript";
import { data, find, needs } from "./support.js";

const { api, javascript } = data;
const { builtins } = javascript;

/** The oldest browsers have part of this edition. `syntaxOf` knows the rest of it. */
const EDITION = 2022;

/** Findings for the `.js` files among `files`. The others supply types. */
export function checkScripts(files, classicScript) {
  const program = ts.createProgram(files, {
    allowJs: true,
    strict: true,
    target: ts.ScriptTarget.ESNext,
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    types: [],
  });
  const findings = [];
  for (const file of files.filter((it) => it.endsWith(".js"))) {
    findings.push(...parseFailures(file, file === classicScript));
    const source = program.getSourceFile(file);
    const note = (node, [name, feature], isSyntax) => {
      const start = (node.name ?? node).getStart();
      const line = source.getLineAndCharacterOfPosition(start).line + 1;
      findings.push({ file, line, name, needs: needs(feature), isSyntax });
    };
    const visit = (node) => {
      for (const use of usesOf(node, program)) note(node, use, false);
      for (const use of syntaxOf(node)) note(node, use, true);
      ts.forEachChild(node, visit);
    };
    visit(source);
  }
  return findings;
}

function parseFailures(file, isClassic) {
  const ecmaVersion = isClassic ? 5 : EDITION;
  try {
    parse(readFileSync(file, "utf8"), { ecmaVersion, sourceType: isClassic ? "script" : "module" });
    return [];
  } catch (error) {
    if (!error.loc) throw error;
    const name = `syntax: ${error.message.replace(/ \(\d+:\d+\)$/, "")}`;
    return [
      { file, line: error.loc.line, name, needs: `more than ES${ecmaVersion}`, isSyntax: true },
    ];
  }
}

function* syntaxOf(node) {
  const { classes, operators, regular_expressions: patterns, statements } = javascript;
  if (ts.isClassStaticBlockDeclaration(node))
    yield ["static block", classes.static.initialization_blocks];
  if (ts.isPrivateIdentifier(node) && ts.isBinaryExpression(node.parent))
    yield ["#name in", classes.private_class_fields_in];
  if (ts.isAwaitExpression(node) || (ts.isForOfStatement(node) && node.awaitModifier)) {
    if (!ts.findAncestor(node, ts.isFunctionLike))
      yield ["top-level await", operators.await.top_level];
  }
  if (ts.isStringLiteral(node) && ts.isImportOrExportSpecifier(node.parent))
    yield ["quoted export name", statements.export.arbitrary_module_namespace_identifier_names];
  if (ts.isRegularExpressionLiteral(node)) {
    if (/\(\?<[=!]/.test(node.text)) yield ["lookbehind", patterns.lookbehind_assertion];
    if (/\/\w*d\w*$/.test(node.text)) yield ["the d flag", builtins.RegExp.hasIndices];
  }
}

/** The built-in features that a node uses, each as `[name, feature]`. */
function* usesOf(node, program) {
  const named = featureOf(node, program);
  if (named) yield named;
  if (!ts.isCallExpression(node) && !ts.isNewExpression(node)) return;

  let [name, feature] = featureOf(node.expression, program) ?? [];
  if (ts.isNewExpression(node) && feature) {
    feature = find(feature, name.split(".").pop());
    if (needs(feature) !== needs(featureOf(node.expression, program)[1]))
      yield [`new ${name}`, feature];
  }
  const [first] = node.arguments ?? [];
  if (name?.endsWith("addEventListener") && first && ts.isStringLiteralLike(first)) {
    const target = node.expression.expression;
    const owners = target ? ownersOf(program.getTypeChecker().getTypeAtLocation(target)) : [];
    const event = memberOf([...owners, "Window"], `on${first.text}`);
    if (event) yield [`the ${first.text} event`, event[1]];
  }
  for (const options of node.arguments?.filter(ts.isObjectLiteralExpression) ?? []) {
    for (const key of options.properties.map((it) => it.name?.text)) {
      const option =
        find(feature, `options_${key}_parameter`) ??
        find(feature, "options_parameter", `options_${key}_parameter`);
      if (option) yield [`${name}({ ${key} })`, option];
    }
  }
}

function featureOf(node, program) {
  const checker = program.getTypeChecker();
  const isOurs = (symbol) =>
    symbol?.declarations?.length > 0 &&
    !symbol.declarations.some((it) => program.isSourceFileDefaultLibrary(it.getSourceFile()));

  if (ts.isIdentifier(node)) {
    const { parent } = node;
    if (ts.isShorthandPropertyAssignment(parent))
      return isOurs(checker.getShorthandAssignmentValueSymbol(parent)) ? null : global(node.text);
    const isLabel = parent.name === node || parent.propertyName === node || parent.label === node;
    return isLabel || isOurs(checker.getSymbolAtLocation(node)) ? null : global(node.text);
  }

  const [object, name] = accessOf(node) ?? [];
  if (!name) return null;
  const type = checker.getTypeAtLocation(object).getNonNullableType();
  if (type.flags & ts.TypeFlags.Any) {
    // Nothing says what this is, so a call is taken to be of the built-in method of that name.
    const isCalled = ts.isCallExpression(node.parent) && node.parent.expression === node;
    return isCalled ? memberOf(["Array", "String", "Set", "Element", "Navigator"], name) : null;
  }
  const uses = (type.isUnion() ? type.types : [type]).map((it) => {
    const apparent = checker.getApparentType(it);
    const symbol = apparent.getProperty(name);
    if (isOurs(symbol)) return null;
    // The interface that declares a member may be a mixin, which MDN lists under its users.
    const declarers = symbol?.declarations?.map((member) => member.parent.name?.text) ?? [];
    const owners = [...ownersOf(apparent), ...declarers];
    if (owners.includes("Window") || owners.includes("globalThis")) return global(name);
    // Such as `URL` in `URL.canParse`, whose type has no name.
    return memberOf([...owners, object.getText()], name);
  });
  return uses.find((use) => use && needs(use[1])) ?? uses.find(Boolean);
}

/** The object and the name in `a.b`, `a["b"]` and `{ b } = a`. */
function accessOf(node) {
  if (ts.isPropertyAccessExpression(node)) return [node.expression, node.name.text];
  if (ts.isElementAccessExpression(node) && ts.isStringLiteralLike(node.argumentExpression))
    return [node.expression, node.argumentExpression.text];
  if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent) && !node.dotDotDotToken)
    return [node.parent, (node.propertyName ?? node.name).text];
  return null;
}

/** The names of a type and of all that it extends, the nearest first. */
function ownersOf(type) {
  const parts = type.isUnionOrIntersection() ? type.types : (type.target ?? type).getBaseTypes();
  return [type.symbol?.name, ...(parts ?? []).flatMap(ownersOf)];
}

function global(name) {
  const feature = find(builtins, name) ?? find(api, name);
  return feature ? [name, feature] : memberOf(["Window", "EventTarget"], name);
}

function memberOf(owners, name) {
  for (const typeName of owners.filter(Boolean)) {
    const owner = typeName
      .replace(/^Readonly|Constructor$/g, "")
      .replace(/^(Big)?(Int|Uint|Float)\d+(Clamped)?Array$/, "TypedArray")
      .replace(/^IteratorObject$/, "Iterator");
    const members = find(builtins, owner) ?? find(api, owner) ?? find(builtins.Intl, owner);
    const feature =
      find(members, name) ??
      find(members, `${name}_static`) ??
      find(members, name.replace(/^on(.+)/, "$1_event"));
    if (feature) return [`${owner}.${name}`, feature];
  }
  return null;
}
