// What a style sheet uses.

import { readFileSync } from "node:fs";
import { parse, walk } from "css-tree";
import { data, find, needs } from "./support.js";

const { properties, selectors, types, "at-rules": atRules } = data.css;

/** MDN marks these down for what does no harm: an iPhone has no cursor, and has square outlines. */
const HARMLESS = ["cursor", "outline"];

/** MDN lists these units by family, and others by name. */
const UNITS = [
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^sv/, "viewport_percentage_units_small"],
  [/^cq/, "container_query_length_units"],
];

const FUNCTIONS = [types.color, types.image, types.gradient, types["transform-function"], types];

export function checkStyles(file) {
  const findings = [];
  const sheet = parse(readFileSync(file, "utf8"), {
    positions: true,
    parseCustomProperty: true,
    // What cannot be parsed cannot be checked.
    onParseError: ({ line, message }) =>
      findings.push({ file, line, name: `syntax: ${message}`, needs: "plain CSS" }),
  });
  walk(sheet, function (node) {
    // The condition of `@supports` only asks.
    if (this.atrulePrelude && this.atrule.name === "supports") return;
    for (const [name, feature, prefixes] of usesOf(node, this)) {
      const { line } = (this.declaration ?? node).loc.start;
      findings.push({ file, line, name, needs: needs(feature, prefixes) });
    }
  });
  return findings;
}

/** The features that a node uses, each as `[name, feature, prefixes]`. */
function* usesOf(node, { atrule, block, declaration, rule }) {
  const { name } = node;
  switch (node.type) {
    case "Atrule":
      yield [`@${name}`, find(atRules, name)];
    // Falls through: either kind of rule may be nested.
    case "Rule":
      if (rule) yield ["nesting", selectors.nesting];
      break;
    case "Feature":
      if (atrule.name === "media" && !name.startsWith("-"))
        yield [`@media (${name})`, find(atRules.media, name.replace(/^(min|max)-/, ""))];
      if (node.value?.type === "Number" && name.endsWith("aspect-ratio"))
        yield ["a ratio without a slash", types.ratio.number_value];
      break;
    case "FeatureRange":
      if (atrule.name === "media") yield ["@media range", atRules.media.range_syntax];
      break;
    case "PseudoClassSelector":
      yield [`:${name}`, find(selectors, name)];
      if (name === "not" && !isOneSimpleSelector(node.children.first))
        yield [":not() of more than one simple selector", selectors.not.selector_list];
      break;
    case "PseudoElementSelector":
      yield [`::${name}`, find(selectors, name)];
      break;
    case "Nth":
      if (node.selector) yield [":nth-child(of)", selectors["nth-child"].of_syntax];
      break;
    case "Declaration": {
      const { property } = node;
      const prefixes = ["-webkit-", "-moz-"].filter((it) => declared(block, it + property));
      const feature = find(atRules, atrule?.name, property) ?? find(properties, property);
      if (!property.startsWith("-") && !HARMLESS.includes(property))
        yield [property, feature, prefixes];
      break;
    }
    case "Identifier":
      if (declaration) yield* keyword(declaration.property, name, block);
      else if (name === "or" && atrule?.name === "media")
        yield ["@media or", atRules.media.or_syntax];
      break;
    case "Dimension": {
      const family = UNITS.find(([pattern]) => pattern.test(node.unit))?.[1];
      yield [`the unit ${node.unit}`, find(types.length, family ?? node.unit)];
      break;
    }
    case "Function": {
      const feature = FUNCTIONS.map((it) => find(it, name)).find(Boolean);
      yield [
        `${name}()`,
        name === "linear" ? types["easing-function"]["linear-function"] : feature,
      ];
      if (node.children.first?.name === "from")
        yield [`${name}(from)`, find(feature, "relative_syntax")];
      if (node.children.first?.name === "in")
        yield [`${name}(in)`, find(feature, "interpolation_color_space")];
    }
  }
}

function* keyword(property, name, block) {
  const feature = find(properties, property);
  // Nothing is gained by reporting the values of a property that is itself reported.
  if (HARMLESS.includes(property) || needs(feature)) return;
  // `start` and `end` came late to flex boxes only. `flex-start` and `flex-end` work in both.
  const isGrid = declared(block, "display")?.value.children?.first.name?.endsWith("grid");
  if (isGrid && ["start", "end"].includes(name)) return;
  // A list of fonts is its own fallback.
  if (property === "font-family") return;
  const value =
    find(feature, "context_flex", `${name}_in_flex`) ??
    find(feature, name) ??
    find(types.global_keywords, name);
  yield [`${property}: ${name}`, value];
}

function declared(block, property) {
  return block?.children.toArray().find((it) => it.property === property);
}

function isOneSimpleSelector(list) {
  return list?.children?.size === 1 && list.children.first.children.size === 1;
}
