/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/completion/ms-statement.h"

#include "core/ms-field.h"
#include "core/ms-line.h"

/* In bytes. Of a longer text, what stands next to the square is read. */
#define LONGEST_TEXT 8000

/* The patterns are matched in one sentence at a time, with digits and signs in ASCII. */
#define SENTENCE_END "(?<!\\bno)(?<!\\bex)(?<!\\bfig)(?<!\\bq)(?<!\\.)[.!?](?=\\s+\\D|$)|[。\\n]"
#define NUMBER "-?(?:\\d+ \\d+/\\d+|\\d+(?:[./]\\d+)?)"
#define TOTAL                                                                                      \
  "(?<total>-?\\d{1,3}(?:,\\d{3})+|" NUMBER ")(?![\\da-z^²³(]|[.,/]\\d| *[-+*×/] *[\\da-z(])"
#define IS "(?:\\s*(?:is|are|be|must|should|will|has|have|to|of|equals?|always|=|:|,|\\t))*\\s*"
#define LINE_WORD "(?:\\b(?:rows?|columns?|lines?|diagonals?|directions?|ways?)\\b|[行列线横竖])"
#define OTHER_CELLS                                                                                \
  "corner|cent(?:re|er)|shaded|all (?:the |nine )?(?:numbers|cells)|letters|四角|中心|阴影"
#define ZH_IS "(?:都|均|全|应该?|必须|要|是|为|等于|得|相等|且|[=:,\\s])*"
#define LIST                                                                                       \
  "(?<list>" NUMBER "(?:(?:\\s*,\\s*|,? and |\\s*[和与]\\s*|\\s*,?\\s*\\.{3,}\\s*,?\\s*)" NUMBER   \
  "){2,})"

typedef enum
{
  PATTERN_LABEL,
  PATTERN_NAMED_TOTAL,
  PATTERN_LINE_TOTAL,
  PATTERN_RANGE,
  PATTERN_LIST,
  PATTERN_SENTENCE_END,
  PATTERN_PRODUCT,
  PATTERN_OTHER_CELLS,
  PATTERN_NUMBERS_WORD,
  PATTERN_PARITY,
  PATTERN_NO_DIAGONALS,
  PATTERN_SPELLED_NUMBER,
  PATTERN_KIND_OF_NUMBERS,
  N_PATTERNS,
} Pattern;

static const char *const patterns[N_PATTERNS] = {
  [PATTERN_LABEL] =
      "^[\\W_]*[a-z]?\\d+[a-z]?\\s*(?:[.):,](?!\\s*\\d)|$)|https?://\\S+|\\d{4}-\\d\\d-\\d\\d"
      "|\\b(?:puzzle|question|problem|exercise|example|square|sheet|worksheet|homework|page|part|"
      "task"
      "|answer|level|grade|year|class|week|unit|lesson|chapter|section|figure|table|case|order|size"
      "|seed|no|ex|fig|q|n)[\\s.:=#]*\\d[\\da-z.-]*(?: of \\d+)?|#\\d+|\\d+ *(?:x|×|by|-by-) *\\d+"
      "|\\d+ *(?:marks?|points?|rows|columns|cells|boxes|numbers|squares|blanks|diagonals|lines)\\b"
      "|\\d+ *[阶分个条宫行列]|第 *\\d+ "
      "*[题页关课章]|(?:题目?|例|练习|作业|编号|幻方|谜题|卷|图|页|单)\\s*\\d[\\da-z-]*",
  [PATTERN_NAMED_TOTAL] = "(?:\\b(?:sums?|totals?|constant|product|magic number)\\b" IS
                          "|(?:幻和|幻积|^\\W*总?和|[,:]\\s*和|乘积)" ZH_IS ")" TOTAL,
  [PATTERN_LINE_TOTAL] =
      "(?:" LINE_WORD "\\D*?(?:\\b(?:to|is|be|equals?|makes?|gives?|totals?|sums?)\\b|[=:]|(?:["
      "和积]|相加|相乘|加起来)" ZH_IS
      ")\\s*|\\b(?:add|sum|multiply)s?(?: up)? to (?=[^a-z]+(?:in|along|on) \\D*" LINE_WORD
      "))" TOTAL,
  [PATTERN_RANGE] =
      "(?<first>" NUMBER ")\\s*(?:to|through|-|~|\\.\\.|到|至)\\s*(?<last>" NUMBER ")"
      "(?:(?: in steps of |\\W*(?:步长|间隔|公差|每次加)(?:为|是)?\\s*)(?<step>" NUMBER "))?",
  [PATTERN_LIST] = LIST,
  [PATTERN_SENTENCE_END] = SENTENCE_END,
  [PATTERN_PRODUCT] = "\\bmultipl(?:y|ies) to\\b|\\b(?:same|magic|the) product\\b|^\\W*product\\b"
                      "|\\bmultiplicati\\w+ (?:magic )?square|幻积|乘积|[的之]积|相乘|乘法幻方",
  [PATTERN_OTHER_CELLS] = OTHER_CELLS,
  [PATTERN_NUMBERS_WORD] =
      "\\b(?:us(?:e|ing)|numbers|digits|integers|place|put|arrange)\\b|[用填把将]",
  [PATTERN_PARITY] = "\\b(?:even|odd)\\b|[奇偶]",
  [PATTERN_NO_DIAGONALS] =
      "\\brows and columns only\\b|(?<!not )\\bonly (?:the )?rows and (?:the )?columns\\b"
      "|\\bdiagonals? (?:do|does|need) ?n[o'’]t\\b"
      "|\\b(?:ignor(?:e|ing)|not|except|without|excluding) (?:the )?diagonals\\b"
      "|不(?:用|必|需)?(?:考虑|含|包括|算|计|管|要求)对角线|对角线(?:不算|不计|不用|除外)",
  [PATTERN_SPELLED_NUMBER] =
      "(?:\\b(?:to|is|be|equals?|makes?|totals?|sums?|of)|[=:]) +(?:a |minus )?"
      "(?:zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\\w+teen"
      "|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand)\\b"
      "(?! +(?:\\w+ )?(?:numbers?|cells|boxes|squares|rows|columns|lines|answers?|of|another)\\b)"
      "|(?:是|为|等于|得)[负零一二两三四五六七八九十百千]+(?!\\p{Han})",
  [PATTERN_KIND_OF_NUMBERS] =
      "\\b(?:even|odd|prime) (?:numbers|integers)\\b|\\bprimes\\b|\\bmultiples "
      "of\\b|[奇偶质素倍]数",
};

static gpointer
compile_patterns (gpointer data)
{
  static GRegex *regexes[N_PATTERNS];

  for (int i = 0; i < N_PATTERNS; i++)
    regexes[i] = g_regex_new (patterns[i], G_REGEX_CASELESS, 0, NULL);
  return regexes;
}

static const GRegex *
get_regex (Pattern pattern)
{
  static GOnce once = G_ONCE_INIT;

  return ((GRegex **) g_once (&once, compile_patterns, NULL))[pattern];
}

static gboolean
matches (Pattern pattern, const char *text)
{
  return g_regex_match (get_regex (pattern), text, 0, NULL);
}

typedef struct
{
  MsStatement *statement;
  const MsSquare *square;
  const char *sentence;
} Reading;

/* Each of these takes what it understands out of the sentence, and leaves the rest in @rest. */

static gboolean
leave (const GMatchInfo *match, GString *rest)
{
  g_autofree char *text = g_match_info_fetch (match, 0);

  g_string_append (rest, text);
  return FALSE;
}

static gboolean
take_total (const GMatchInfo *match, GString *rest, gpointer user_data)
{
  const Reading *self = user_data;
  MsStatement *statement = self->statement;
  g_autofree char *written = g_match_info_fetch_named (match, "total");
  g_autoptr (GString) digits = g_string_new (written);
  MsNumeral sum;

  g_string_replace (digits, ",", "", 0);
  if (matches (PATTERN_OTHER_CELLS, self->sentence) ||
      !ms_field_parse_number (digits->str, &sum, NULL))
    return leave (match, rest);

  statement->has_rival_sums |=
      statement->has_sum && (MsWide) sum.numerator * statement->sum.denominator !=
                                (MsWide) statement->sum.numerator * sum.denominator;
  statement->has_sum = !statement->has_rival_sums;
  if (statement->has_rival_sums)
    return leave (match, rest);
  statement->sum = sum;
  g_string_append_c (rest, ' ');
  return FALSE;
}

static gboolean
suits (const MsNumbers *numbers, const MsSquare *square)
{
  int order = ms_square_get_order (square);
  guint blanks = 0;

  for (int row = 0; row < order; row++)
    blanks += ms_line_sum ((MsLine){ MS_LINE_ROW, row }, square).blanks;
  return numbers->numerators->len == (guint) order * order || numbers->numerators->len == blanks;
}

/* Takes @numbers, which may be NULL. */
static gboolean
take_numbers (const Reading *self, MsNumbers *numbers, const GMatchInfo *match, GString *rest)
{
  g_autoptr (MsNumbers) owned = numbers;

  if (numbers == NULL || self->statement->numbers != NULL || !suits (numbers, self->square) ||
      !matches (PATTERN_NUMBERS_WORD, self->sentence))
    return leave (match, rest);
  self->statement->numbers = g_steal_pointer (&owned);
  g_string_append_c (rest, ' ');
  return FALSE;
}

static gboolean
take_range (const GMatchInfo *match, GString *rest, gpointer user_data)
{
  const Reading *self = user_data;
  g_autofree char *first = g_match_info_fetch_named (match, "first");
  g_autofree char *last = g_match_info_fetch_named (match, "last");
  g_autofree char *step = g_match_info_fetch_named (match, "step");
  g_autofree char *range = NULL;
  MsNumeral start, distance = MS_NUMERAL_WHOLE (matches (PATTERN_PARITY, self->sentence) ? 2 : 1);
  MsNumberText second;

  if (!ms_field_parse_number (first, &start, NULL) ||
      (step != NULL && *step != '\0' && !ms_field_parse_number (step, &distance, NULL)))
    return leave (match, rest);
  range =
      g_strdup_printf ("%s,%s,...,%s", first,
                       ms_rational_format (ms_rational_add (ms_rational_from_numeral (start),
                                                            ms_rational_from_numeral (distance)),
                                           start.is_fraction || distance.is_fraction, &second),
                       last);
  return take_numbers (self, ms_numbers_parse (range, NULL), match, rest);
}

static gboolean
take_list (const GMatchInfo *match, GString *rest, gpointer user_data)
{
  g_autofree char *written = g_match_info_fetch (match, 0);
  g_autoptr (GString) list = g_string_new (written);

  g_string_replace (list, " and ", ",", 0);
  g_string_replace (list, "和", ",", 0);
  g_string_replace (list, "与", ",", 0);
  return take_numbers (user_data, ms_numbers_parse (list->str, NULL), match, rest);
}

static gboolean
take_label (const GMatchInfo *match, GString *rest, gpointer user_data)
{
  g_string_append_c (rest, ' ');
  return FALSE;
}

/* In digits or in words, or as a kind whose members were not named. */
static gboolean
has_number (const MsStatement *self, const char *text)
{
  return strpbrk (text, "0123456789") != NULL || matches (PATTERN_SPELLED_NUMBER, text) ||
         (self->numbers == NULL && matches (PATTERN_KIND_OF_NUMBERS, text));
}

static void
read_sentence (MsStatement *self, const MsSquare *square, const char *sentence)
{
  static const struct
  {
    Pattern pattern;
    GRegexEvalCallback take;
  } passes[] = {
    { PATTERN_LIST, take_list },
    { PATTERN_RANGE, take_range },
    { PATTERN_NAMED_TOTAL, take_total },
    { PATTERN_LINE_TOTAL, take_total },
    { PATTERN_LABEL, take_label },
    /* Again, since "the 3 numbers in a row add up to 15" had a digit in the way. */
    { PATTERN_LINE_TOTAL, take_total },
  };
  Reading reading = { self, square, sentence };
  g_autofree char *rest = g_strdup (sentence);

  self->multiplies |= matches (PATTERN_PRODUCT, sentence);
  self->waives_diagonals |= matches (PATTERN_NO_DIAGONALS, sentence);
  for (gsize i = 0; i < G_N_ELEMENTS (passes) && rest != NULL; i++)
    {
      g_autofree char *before = rest;

      rest = g_regex_replace_eval (get_regex (passes[i].pattern), before, -1, 0, 0, passes[i].take,
                                   &reading, NULL);
    }
  if (self->unclear == NULL && (rest == NULL || has_number (self, rest)))
    self->unclear = g_strdup (sentence);
}

/* @is_above the square, so that its end is what counts. */
static void
read_text (MsStatement *self, const MsSquare *square, const char *text, gboolean is_above)
{
  gsize length = strlen (text);
  gsize kept = MIN (length, LONGEST_TEXT);
  g_autofree char *near = g_utf8_make_valid (text + (is_above ? length - kept : 0), (gssize) kept);
  g_autoptr (GString) plain = g_string_new (NULL);
  g_auto (GStrv) sentences = NULL;

  ms_field_normalize (plain, near);
  g_string_replace (plain, "**", "", 0);
  /* Emphasis, escapes and quotes, which any format may put around a number. */
  for (const char *mark = "*_`$\\\""; *mark != '\0'; mark++)
    g_string_replace (plain, (char[]){ *mark, '\0' }, *mark == '*' ? "×" : "", 0);
  sentences =
      g_regex_split (get_regex (PATTERN_SENTENCE_END), g_strdelimit (plain->str, "\v|", ' '), 0);
  for (char **sentence = sentences; *sentence != NULL; sentence++)
    read_sentence (self, square, g_strstrip (*sentence));
}

MsStatement *
ms_statement_read (const MsCollection *squares, int index)
{
  g_autoptr (MsStatement) common = NULL;
  const MsSquare *square;
  const char *above;
  MsStatement *self;

  g_return_val_if_fail (squares != NULL && index >= 0 && index < ms_collection_get_length (squares),
                        NULL);

  square = ms_collection_get_square (squares, index);
  self = g_new0 (MsStatement, 1);
  common = g_new0 (MsStatement, 1);
  above = ms_collection_get_text (squares, index, MS_TEXT_ABOVE);
  if (*above == '\0' && ms_collection_get_caption (squares, index) != NULL)
    above = ms_collection_get_caption (squares, index);
  read_text (self, square, above, TRUE);
  read_text (self, square, ms_collection_get_text (squares, index, MS_TEXT_BELOW), FALSE);
  read_text (common, square, ms_collection_get_text (squares, index, MS_TEXT_HEADING), FALSE);

  self->multiplies |= common->multiplies;
  self->waives_diagonals |= common->waives_diagonals;
  if (!self->has_sum && !self->has_rival_sums)
    {
      self->has_sum = common->has_sum;
      self->sum = common->sum;
    }
  if (self->numbers == NULL)
    self->numbers = g_steal_pointer (&common->numbers);
  if (self->unclear == NULL)
    self->unclear = g_steal_pointer (&common->unclear);
  return self;
}

void
ms_statement_free (MsStatement *self)
{
  g_clear_pointer (&self->numbers, ms_numbers_free);
  g_free (self->unclear);
  g_free (self);
}
