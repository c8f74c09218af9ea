; Where several patterns match a node, the last one wins.

(comment) @comment
(section_marker) @keyword.directive

(op_name) @function
[(result) (value)] @variable
(block_label (parentheses (value) @variable.parameter))
(symbol) @string.special.symbol
(block_name) @label

(type_name) @type
(builtin_type_name) @type.builtin
(attribute_name) @attribute
(builtin_attribute_name) @attribute.builtin
((builtin_attribute_name) @boolean
  (#any-of? @boolean "true" "false"))

[(keyword) "loc"] @keyword
(dictionary (keyword) @property . "=")
(parameters (keyword) @constant)
(parameters [(parentheses (keyword) @constant) (brackets (keyword) @constant)])
(parameters (keyword) @property . "=")

(string) @string
[(number) (dimension)] @number

["=" "->" (punctuation)] @operator
["," ":"] @punctuation.delimiter
["(" ")" "[" "]" "{" "}" "<" ">"] @punctuation.bracket
["{-#" "#-}"] @punctuation.special
