// Any bytes parse without an error node, and their outline is in order and within the text.

#include <stdlib.h>
#include <tree_sitter/api.h>

#include "outline.h"

const TSLanguage *tree_sitter_mlir(void);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  TSParser *parser = ts_parser_new();
  ts_parser_set_language(parser, tree_sitter_mlir());
  TSTree *tree = ts_parser_parse_string(parser, NULL, (const char *)data, (uint32_t)size);
  if (ts_node_has_error(ts_tree_root_node(tree))) abort();
  ts_tree_delete(tree);
  ts_parser_delete(parser);

  Outline outline = outline_of((const char *)data, size);
  size_t end = 0;
  for (Extent found; next_segment(&outline, &found); end = found.end) {
    if (found.start < end || found.end <= found.start || found.end > size) abort();
  }
  return 0;
}
