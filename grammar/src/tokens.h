// The scanner's state, and the reading of characters and words.

#ifndef MLIR_TOKENS_H
#define MLIR_TOKENS_H

#include <string.h>

#include "tree_sitter/parser.h"

// In the order of `externals` in grammar.js.
enum Symbol {
  PAUSE, SECTION_MARKER, COMMENT,
  OPERATION_START, LABEL_START, ALIAS_START, END, UNCLOSED,
  REGION_OPEN, REGION_CLOSE, PROPERTIES_OPEN, METADATA_OPEN, METADATA_CLOSE,
  OPEN_PAREN, CLOSE_PAREN, OPEN_SQUARE, CLOSE_SQUARE, OPEN_ANGLE, CLOSE_ANGLE,
  OPEN_BRACE, CLOSE_BRACE, EQUALS, COMMA, COLON, ARROW, LOC,
  RESULT, OP_NAME, VALUE, SYMBOL, BLOCK_NAME, TYPE_NAME, BUILTIN_TYPE_NAME,
  ATTRIBUTE_NAME, BUILTIN_ATTRIBUTE_NAME, KEYWORD, STRING, NUMBER, DIMENSION, PUNCTUATION,
  // Only an outline has these. The ends are in the order of the kinds in mlir_grammar/__init__.py.
  PART, OPERATION_END, OPENING_END, REOPENING_END, CLOSING_END, LABEL_END, ALIAS_END, METADATA_END,
  MARKER_END,
};

// A segment runs from one boundary to the next. Its first character gives its kind, and no state
// outlives it, so that scanning can restart at any segment.
enum Segment { NO_SEGMENT, OPERATION, CLOSING, LABEL, ALIAS, METADATA };

enum Previous {
  AFTER_NOTHING,
  AFTER_COMMA,
  AFTER_COLON,
  AFTER_OPERATOR,
  AFTER_KEYWORD,
  AFTER_ATTRIBUTES_KEYWORD,
  AFTER_UNWIND_KEYWORD,
  AFTER_LEAD_IN,
  AFTER_COMPLETE,  // A token with which an op may end: a type, a name, a closing bracket.
};

enum Bracket { PAREN, SQUARE, ANGLE, BRACE };

// A bracket that is nested deeper than this is taken to be of whichever kind is asked for.
#define TRACKED_BRACKETS 32

typedef struct {
  uint64_t brackets;  // The outermost open brackets, two bits each.
  uint32_t depth;
  uint8_t segment;
  uint8_t previous;
  bool outline;    // Whole segments are asked for, and not their tokens.
  bool named;      // The op's name has been read.
  bool continues;  // The next token is known to belong to this segment.
  bool finished;   // The segment's last token has been read.
} State;

typedef struct {
  char text[32];
  unsigned length;
  bool dotted;
} Word;

static inline void advance(TSLexer *lexer) { lexer->advance(lexer, false); }

static inline bool at_end(TSLexer *lexer) { return !lexer->lookahead && lexer->eof(lexer); }

static inline bool accept(TSLexer *lexer, int32_t c) {
  if (lexer->lookahead != c) return false;
  advance(lexer);
  return true;
}

static inline bool is_newline(int32_t c) { return c == '\n' || c == '\r'; }

static inline bool is_space(int32_t c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

static inline bool is_digit(int32_t c) { return c >= '0' && c <= '9'; }

static inline bool starts_word(int32_t c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
}

static inline bool in_word(int32_t c) {
  return starts_word(c) || is_digit(c) || c == '.' || c == '$';
}

static inline bool is_one_of(int32_t c, const char *set) {
  return c > 0 && c < 128 && strchr(set, (int)c);
}

static inline bool is_listed(const char *word, const char *const *list) {
  for (; *list; list++) {
    if (**list == *word && !strcmp(*list, word)) return true;
  }
  return false;
}

// A word too long for the buffer keeps its start, which matches no listed word.
static inline void read_word(TSLexer *lexer, Word *word) {
  word->length = 0;
  word->dotted = false;
  for (int32_t c; in_word(c = lexer->lookahead); advance(lexer)) {
    if (c == '.') word->dotted = true;
    if (word->length < sizeof word->text - 1) word->text[word->length++] = (char)c;
  }
  word->text[word->length] = 0;
}

// What follows `%`, `^`, `#` or `!`.
static inline void read_suffix(TSLexer *lexer) {
  bool numeric = is_digit(lexer->lookahead);
  for (int32_t c; c = lexer->lookahead, numeric ? is_digit(c) : in_word(c) || c == '-';) {
    advance(lexer);
  }
}

// An unclosed string ends with its line. Returns whether it was closed. `dotted` is set for a
// string that could name an op of some dialect.
static inline bool read_string(TSLexer *lexer, bool *dotted) {
  advance(lexer);
  for (bool escaped = false, plain = true;; advance(lexer)) {
    int32_t c = lexer->lookahead;
    if (c == '"' && !escaped) return accept(lexer, '"');
    if (is_newline(c) || at_end(lexer)) return false;
    plain &= in_word(c) || c == '-';
    *dotted = plain && (*dotted || c == '.');
    escaped = c == '\\' && !escaped;
  }
}

// Reads on from just after `//`. Returns whether the comment may start a section.
//
// MLIR divides a file at any `// -----`, even within a longer comment, and reads the rest of the
// line as code. So that is a marker only where nothing follows, or another comment does.
// `split-file` starts a part at `//--- name`, and the analysis knows whether the file is one.
static inline bool read_comment(TSLexer *lexer) {
  const uint64_t marker = 0x2F2F202D2D2D2D2D;  // The bytes of "// -----".
  char start[16] = {0};
  unsigned length = 0, words = 0;
  uint64_t recent = marker >> 48;
  enum { NO_MARKER, AFTER_MARKER, AFTER_SLASH, IN_NEXT_COMMENT } place = NO_MARKER;
  for (int32_t c; !is_newline(c = lexer->lookahead) && !at_end(lexer); advance(lexer)) {
    if (length < sizeof start) start[length] = c < 128 ? (char)c : '?';
    length++;
    words += is_space((uint8_t)recent) && !is_space(c);
    recent = recent << 8 | (uint8_t)(c < 128 ? c : '?');
    if (place == AFTER_SLASH) place = c == '/' ? IN_NEXT_COMMENT : NO_MARKER;
    if (place == AFTER_MARKER && !is_space(c)) place = c == '/' ? AFTER_SLASH : NO_MARKER;
    if (place == NO_MARKER && recent == marker) place = AFTER_MARKER;
  }
  if (place == AFTER_MARKER || place == IN_NEXT_COMMENT) return true;
  return (words == 1 && !memcmp(start, "--- ", 4)) || !memcmp(start, " *** IR Dump", 12);
}

static inline bool open_at(const State *state, unsigned level, enum Bracket bracket) {
  return level >= TRACKED_BRACKETS || (state->brackets >> 2 * level & 3) == bracket;
}

static inline bool innermost_is(const State *state, enum Bracket bracket) {
  return state->depth && open_at(state, state->depth - 1, bracket);
}

// How many brackets must close to close the innermost of this kind, or 0 if none is open.
static inline unsigned distance_to(const State *state, enum Bracket bracket) {
  for (unsigned count = 1; count <= state->depth; count++) {
    if (open_at(state, state->depth - count, bracket)) return count;
  }
  return 0;
}

#endif
