// Any bytes parse without an error node, both as a full tree and as an outline.

#include <stdlib.h>
#include <string.h>
#include <tree_sitter/api.h>

const TSLanguage *tree_sitter_mlir(void);

static void parse(TSParser *parser, const char *text, size_t size) {
  TSTree *tree = ts_parser_parse_string(parser, NULL, text, (uint32_t)size);
  if (ts_node_has_error(ts_tree_root_node(tree))) abort();
  ts_tree_delete(tree);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  TSParser *parser = ts_parser_new();
  ts_parser_set_language(parser, tree_sitter_mlir());
  char *outline = malloc(size + 1);
  outline[0] = 1;
  memcpy(outline + 1, data, size);
  parse(parser, outline + 1, size);
  parse(parser, outline, size + 1);
  free(outline);
  ts_parser_delete(parser);
  return 0;
}
