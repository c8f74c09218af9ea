/**
 * MLIR's custom syntax is not context-free, so this grammar knows structure and not ops. It accepts
 * any text, which keeps tree-sitter's error recovery from ever starting. The scanner decides where
 * an op ends and whether `{` opens a region.
 *
 * Text that begins with U+0001 is parsed as an outline: the same decisions, with one flat node for
 * each stretch between them. The analysis reads outlines, and editors read the full tree.
 */

/// <reference types="tree-sitter-cli/dsl" />

const group = ($, open, close) => seq(open, repeat($._element), choice(close, $._unclosed));

module.exports = grammar({
  name: "mlir",

  // In the order of `enum Symbol` in src/tokens.h.
  externals: ($) => [
    $._outline,
    $._operation_end,
    $._opening_end,
    $._closing_end,
    $._reopening_end,
    $._label_end,
    $._alias_end,
    $._metadata_end,
    $._part,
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
    source_file: ($) =>
      choice(repeat(choice($._item, $.block_label)), seq($._outline, repeat($._segment))),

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

    _segment: ($) =>
      choice(
        $.operation_segment,
        $.opening_segment,
        $.closing_segment,
        $.reopening_segment,
        $.label_segment,
        $.alias_segment,
        $.metadata_segment,
        $.section_marker,
      ),

    operation_segment: ($) => seq(repeat($._part), $._operation_end),
    opening_segment: ($) => seq(repeat($._part), $._opening_end),
    closing_segment: ($) => seq(repeat($._part), $._closing_end),
    reopening_segment: ($) => seq(repeat($._part), $._reopening_end),
    label_segment: ($) => seq(repeat($._part), $._label_end),
    alias_segment: ($) => seq(repeat($._part), $._alias_end),
    metadata_segment: ($) => seq(repeat($._part), $._metadata_end),
  },
});
