/**
 * MLIR's custom syntax is not context-free, so this grammar knows structure and not ops. It accepts
 * any text, which keeps tree-sitter's error recovery from ever starting. The scanner decides where
 * an op ends and whether `{` opens a region.
 *
 * Editors read this tree. The analysis asks the same scanner for an outline: a flat list of the
 * stretches between those decisions.
 */

/// <reference types="tree-sitter-cli/dsl" />

const group = ($, open, close) => seq(open, repeat($._element), choice(close, $._unclosed));

module.exports = grammar({
  name: "mlir",

  // In the order of `enum Symbol` in src/tokens.h.
  externals: ($) => [
    $._pause,
    $.section_marker,
    $.comment,
    $._operation_start,
    $._label_start,
    $._alias_start,
    $._end,
    $._unclosed,
    $._region_open,
    $._region_close,
    $._properties_open,
    "{-#",
    "#-}",
    "(",
    ")",
    "[",
    "]",
    "<",
    ">",
    "{",
    "}",
    "=",
    ",",
    ":",
    "->",
    "loc",
    $.result,
    $.op_name,
    $.value,
    $.symbol,
    $.block_name,
    $.type_name,
    $.builtin_type_name,
    $.attribute_name,
    $.builtin_attribute_name,
    $.keyword,
    $.string,
    $.number,
    $.dimension,
    $.punctuation,
  ],

  extras: ($) => [/[ \t\r\n\f\v]/, $.comment, $._pause],

  rules: {
    source_file: ($) => repeat(choice($._item, $.block_label)),

    _item: ($) => choice($.operation, $.alias_definition, $.file_metadata, $.section_marker),

    operation: ($) =>
      seq(
        $._operation_start,
        repeat(choice(field("result", $.result), field("name", $.op_name), $._element)),
        $._end,
      ),

    region: ($) =>
      seq(
        alias($._region_open, "{"),
        repeat($._item),
        repeat($.block),
        choice(alias($._region_close, "}"), $._unclosed),
      ),

    block: ($) => seq($.block_label, repeat($._item)),

    block_label: ($) => seq($._label_start, field("name", $.block_name), repeat($._element), $._end),

    alias_definition: ($) =>
      seq(
        $._alias_start,
        field("name", choice($.attribute_name, $.type_name)),
        repeat($._element),
        $._end,
      ),

    file_metadata: ($) => seq("{-#", repeat(choice($._element, "#-}")), $._end),

    _element: ($) =>
      choice(
        $.value,
        $.symbol,
        $.block_name,
        $.type,
        $.attribute,
        $.location,
        $.keyword,
        $.string,
        $.number,
        $.dimension,
        $.punctuation,
        $.parentheses,
        $.brackets,
        $.parameters,
        $.properties,
        $.dictionary,
        $.region,
        "=",
        ",",
        ":",
        "->",
      ),

    type: ($) => prec.right(seq(choice($.builtin_type_name, $.type_name), optional($.parameters))),

    attribute: ($) =>
      prec.right(seq(choice($.builtin_attribute_name, $.attribute_name), optional($.parameters))),

    location: ($) => seq("loc", $.parentheses),

    parentheses: ($) => group($, "(", ")"),
    brackets: ($) => group($, "[", "]"),
    parameters: ($) => group($, "<", ">"),
    properties: ($) => group($, alias($._properties_open, "<"), ">"),
    dictionary: ($) => group($, "{", "}"),

    comment: () => /\/\/[^\r\n]*/,
  },
});
