/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/completion/ms-statement.h"

#include "core/ms-field.h"
#include "core/ms-line.h"
#include "solve/algebra/ms-unknowns.h"
#include "solve/ms-problem.h"

/* In bytes. Of a longer text, what stands next to the square is read. */
#define LONGEST_TEXT 8000
#define MOST_LETTERED_CELLS 1000

/* The patterns are matched in one sentence at a time, with digits and signs in ASCII. */
#define SENTENCE_END "(?<!\\bno)(?<!\\bex)(?<!\\bfig)(?<!\\bq)(?<!\\.)[.!?](?=\\s+\\D|$)|[。\\n]"
#define VULGAR "[¼-¾⅐-⅞]"
#define NUMBER "-?(?:\\d+ \\d+/\\d+|\\d*" VULGAR "|\\d+(?:[./]\\d+)?)"
/* A number is a total only where its phrase ends, and so not in "3 more than 15" or "10 marks". */
#define PHRASE_END                                                                                  \
  "(?=\\s*(?:$|[;!?)\\]。]|[.,:](?!\\d)|-+ +[a-z]{2}|\\((?:[a-z]{2}|\\d+ *(?:marks?|points?|分))" \
  "|(?:in|on|along|across|for|each|every|and(?! +(?:\\d|a half))|so|with|using|when|where|but|too"  \
  "|horizontally|vertically|find|what|complete|fill|use)\\b"                                        \
  "|的(?:.阶|乘法)?(?:幻方|九宫|方)|[且求时则请那吗]))"
#define TOTAL "(?<total>-?\\d{1,3}(?:,\\d{3})+|" NUMBER ")" PHRASE_END
#define IS "(?:\\s*(?:is|are|be|must|should|will|has|have|to|of|equals?|always|=|:|,|\\t))*\\s*"
#define LINE_WORD "(?:\\b(?:rows?|columns?|lines?|diagonals?|directions?|ways?)\\b|[行列线横竖])"
#define EVERY "\\b(?:each|every|any|all)\\b"
/* All that may stand between a line and its total. Any other word could be what the number is
 * about, as in "the rows are equal and the corner is 4". */
#define LINK                                                                                       \
  "(?:[\\s,&/()=:-]|\\b(?:and|or|each|every|any|all|both|the|an?|main|long|two|three|four|five|of" \
  "|in|on|this|its?|that|which|same|magic|square|grid|numbers?|horizontal(?:ly)?|vertical(?:ly)?"  \
  "|diagonally|across|down|must|should|will|always|needs?|has|have|add(?:s|ing)?|up|comes?|to|is"  \
  "|are|be|exactly|equal(?:s|ling)?|makes?|gives?|total(?:s|ling)?|sums?|products?"                \
  "|multipl(?:y|ies|ied)|times|together)\\b|" LINE_WORD                                            \
  "|[每各任意一两三四五条个斜主对角及和与或以向排上中里的之数字"      \
  "自然整所有加起来相乘积总都均全应该必须要是为等于得且同结果])*?"
#define ZH_IS "(?:都|均|全|应该?|必须|要|是|为|等于|得|相等|且|[=:,\\s])*"
#define UNIT "(?:one|two|three|four|five|six|seven|eight|nine)"
#define TENS                                                                                       \
  "(?:(?:twen|thir|for|fif|six|seven|eigh|nine)ty(?:[- ]" UNIT                                     \
  ")?|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen|" UNIT ")"
#define ZH_UNIT "[一二两三四五六七八九]"
#define LIST                                                                                       \
  "(?<list>" NUMBER "(?:(?:\\s*,\\s*|,? and |\\s*[和与]\\s*|\\s*,?\\s*\\.{3,}\\s*,?\\s*)" NUMBER   \
  "){2,})"

typedef enum
{
  PATTERN_LABEL,
  PATTERN_NAMED_TOTAL,
  PATTERN_LINE_TOTAL,
  PATTERN_LETTER_VALUE,
  PATTERN_RANGE,
  PATTERN_RUN_START,
  PATTERN_LIST,
  PATTERN_SENTENCE_END,
  PATTERN_PRODUCT,
  PATTERN_MULTIPLYING,
  PATTERN_ADDING,
  PATTERN_OTHER_OPERATION,
  PATTERN_OTHER_CELLS,
  PATTERN_NUMBERS_WORD,
  PATTERN_PARITY,
  PATTERN_NO_DIAGONALS,
  PATTERN_SPELLED_NUMBER,
  PATTERN_SPELLED_TOTAL,
  PATTERN_DIGIT,
  PATTERN_KIND_OF_NUMBERS,
  PATTERN_CONSECUTIVE,
  PATTERN_UNEQUAL_SUMS,
  PATTERN_DISTINCT,
  PATTERN_POSITIVE,
  PATTERN_FORBIDDING,
  PATTERN_SUPPOSING,
  PATTERN_ROWS_AND_COLUMNS,
  PATTERN_DIAGONALS,
  N_PATTERNS,
} Pattern;

static const char *const patterns[N_PATTERNS] = {
  [PATTERN_LABEL] =
      "^[\\W_]*[a-z]?\\d+[a-z]?\\s*(?:[.):,](?!\\s*\\d)|$)|https?://\\S+|\\d{4}-\\d\\d-\\d\\d"
      "|\\b(?:puzzle|question|problem|exercise|example|square|sheet|worksheet|homework|page|part|"
      "task"
      "|answer|level|grade|year|class|week|unit|lesson|chapter|section|figure|table|case|order|size"
      "|seed|no|ex|fig|q|n)[\\s.:=#]*\\d[\\da-z.-]*(?: of \\d+)?|#\\d+|\\d+ *(?:x|×|by|-by-) *\\d+"
      "|\\d+ *(?:marks?|points?|rows|columns|cells|boxes|numbers|squares|blanks|diagonals|lines"
      "|consecutive)\\b"
      "|\\d+ *[阶分个条宫行列]|第 *\\d+ "
      "*[题页关课章]|(?:题目?|例|练习|作业|编号|幻方|谜题|卷|图|页|单)\\s*\\d[\\da-z-]*",
  [PATTERN_NAMED_TOTAL] = "(?:\\b(?:sums?|totals?|constant|product|magic number)\\b" IS
                          "|(?:幻和|幻积|^\\W*总?和|[,:]\\s*和|乘积)" ZH_IS ")" TOTAL,
  [PATTERN_LINE_TOTAL] =
      "(?:" LINE_WORD LINK "(?:\\b(?:to|is|be|equals?|makes?|gives?|get|totals?|sums?|exactly)\\b"
      "|(?<!\\ba)(?<!\\ba )[=:]|(?:[和积都]|相加|相乘|加起来)" ZH_IS ")\\s*"
      "|\\b(?:add|sum|multiply)s?(?: up)? to (?=[^a-z]+(?:in|along|on) \\D*" LINE_WORD "))" TOTAL,
  [PATTERN_LETTER_VALUE] =
      "(?<![-+×/a-z\\d)])(?<![-+×/] )(?<letter>[a-zα-ω])\\s*=\\s*(?<value>" NUMBER ")" PHRASE_END,
  [PATTERN_RANGE] =
      "(between )?(?<first>" NUMBER ")\\s*(?(1)and|(?:to|through|-|~|\\.\\.|到|至))\\s*"
      "(?<last>" NUMBER ")"
      "(?:(?: in steps of |\\W*(?:步长|间隔|公差|每次加)(?:为|是)?\\s*)(?<step>" NUMBER "))?",
  [PATTERN_RUN_START] =
      "\\bfirst (?:nine|sixteen|\\d+) (?:positive )?(?:odd|even|counting) "
      "(?:numbers|integers)(?=$|,| to)"
      "|\\bconsecutive (?:\\w+ )?(?:numbers|integers),? \\K(?:start|beginn)ing (?:from|at|with) "
      "-?\\d+" PHRASE_END "|从-?\\d+开始的?(?=(?:\\d+|九|十六)?个?连续)",
  [PATTERN_LIST] = LIST,
  [PATTERN_SENTENCE_END] = SENTENCE_END,
  /* Not "find the product of x and y", which asks about a square of sums. */
  [PATTERN_PRODUCT] =
      "\\b(?:multipl(?:y|ies)|times) to\\b|\\b(?:same|magic|equal|constant) "
      "products?\\b|^\\W*product\\b"
      "|\\bproduct(?: first\\b|\\b" IS "\\d)|\\bmultiplicati\\w+ (?:magic )?square"
      "|\\b(?:products?|multiply(?:ing)?)\\b[\\w ]{0,30}" EVERY "[\\w ]{0,12}" LINE_WORD
      "|" LINE_WORD ".*\\b(?:products?|multiplied)\\b.*\\b(?:same|equal)\\b"
      "|幻积|(?:乘法|积)幻方|先[求找算]出?乘积"
      "|(?<![a-z][的之])(?<![a-z][的之]乘)(?:积|相乘)(?:的结果)?[都均也]?(?:相等|相同|一样|" ZH_IS
      "\\d)",
  /* It means products unless the text speaks of adding too. A question is about some cells. */
  [PATTERN_MULTIPLYING] = "^(?!.*(?:\\b(?:find|what|calculate|work out|by)\\b|求|多少))"
                          ".*(?:\\bmultipl(?:y|ying|ies|ied|icati\\w+)\\b|乘法|相乘)",
  [PATTERN_ADDING] = "\\b(?:add(?:s|ed|ing|ition)?|sums?)\\b|[幻的之]和|相加|加起来|加法",
  /* A number for each line that is neither its sum nor its product. */
  [PATTERN_OTHER_OPERATION] =
      "^(?=.*" LINE_WORD ")(?=.*\\d).*(?:\\b(?:average|mean of|sum of the (?:squares|cubes))"
      "|平均|平方和)|^(?=.*" LINE_WORD ")(?=.*\\d)(?!.*(?:\\badd|\\bsum|\\btotal|和)).*"
      "(?:\\b(?:difference|subtract|divi[ds]|quotient)|[的之][差商]|相[减除])",
  /* A total in such a sentence may be that of other cells than one line's. */
  [PATTERN_OTHER_CELLS] =
      "corner|cent(?:re|er)|middle|shaded|all (?:the |nine )?(?:numbers|cells)|letters"
      "|(?<!added |add |multiplied |multiply )together|combined|grand "
      "total|四角|中心|阴影|[a-z][的之](?:和|乘?积)"
      "|^(?!.*(?:" EVERY "|[每各都均])).*(?:\\b(?:two|three|four|[2-4]) (?:rows|columns|diagonals)"
      "|[两二三四]条?(?:行|列|对角线))",
  [PATTERN_NUMBERS_WORD] =
      "\\b(?:us(?:e|ing)|numbers|digits|integers|place|put|arrange)\\b|[用填把将]",
  [PATTERN_PARITY] = "\\b(?:even|odd)\\b|[奇偶]",
  [PATTERN_NO_DIAGONALS] =
      "\\brows and columns only\\b|(?<!not )\\bonly (?:the )?rows and (?:the )?columns\\b"
      "|\\bdiagonals? (?:need ?n[o'’]t|do(?:es)? ?n[o'’]t (?:count|matter|have to|need))\\b"
      "|\\b(?:ignor(?:e|ing)|not|except|without|excluding) (?:the )?diagonals\\b"
      "|不(?:用|必|需)?(?:考虑|含|包括|算|计|管|要求)对角线|对角线(?:不算|不计|不用|除外)",
  [PATTERN_SPELLED_NUMBER] =
      "(?:\\b(?:to|is|be|equals?|makes?|totals?|sums?|of)|[=:]) +(?:a |minus )?"
      "(?:zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\\w+teen"
      "|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand)\\b"
      "(?! +(?:\\w+ )?(?:numbers?|cells|boxes|squares|rows|columns|lines|answers?|of|another)\\b)"
      "|(?:是|为|等于|得)[负零一二两三四五六七八九十百千]+(?!\\p{Han})",
  /* Up to 999, where nothing could follow that belongs to it. */
  [PATTERN_SPELLED_TOTAL] = "\\b(?:to|is|be|equals?|makes?|totals?|of) \\K(?:(?:a|" UNIT
                            ") hundred(?:(?: and)? " TENS ")?|" TENS ")$"
                            "|[是为于得]\\K(?:" ZH_UNIT "百(?:零" ZH_UNIT "|" ZH_UNIT "十" ZH_UNIT
                            "?)?|" ZH_UNIT "?十" ZH_UNIT "?|" ZH_UNIT ")(?=$|,)",
  [PATTERN_DIGIT] = "\\d|" VULGAR,
  [PATTERN_KIND_OF_NUMBERS] =
      "\\b(?:even|odd|prime|(?<!magic )square|cube|triangular|fibonacci) (?:numbers|integers)\\b"
      "|\\bprimes\\b|\\bmultiples of\\b|\\bonly negative|\\bnegative \\w+ "
      "only|[奇偶质素倍]数|平方数",
  [PATTERN_CONSECUTIVE] =
      "\\bconsecutive (?:(?:whole|natural|positive|even|odd) )*(?:numbers|integers)"
      "|连续的?(?:自然|正?整|奇|偶)?数",
  [PATTERN_UNEQUAL_SUMS] =
      "\\bdifferent "
      "(?:sums?|totals?)\\b|\\banti-?magic|反幻方|和[都各互均]?不(?:相同|相等|同|一样)",
  [PATTERN_DISTINCT] =
      "\\b(?:different|distinct) (?:\\w+ ){0,2}(?:numbers|integers)\\b"
      "|\\b(?:no|not|without) (?:\\w+ ){0,3}repe[at]|不相?同的|互不相[同等]|不能?重复",
  [PATTERN_POSITIVE] =
      "(?<!and |or )\\b(?:positive|natural) (?:whole )?(?:numbers|integers)\\b|正整数|自然数",
  [PATTERN_FORBIDDING] = "(?:\\bnot|n't|\\bwithout) us(?:e|ing) (?:the )?(?:numbers |digits "
                         ")?(?:\\d|first)|不[能要得可]?使?用\\d",
  [PATTERN_SUPPOSING] = "\\b(?:if|let|when|where|given|suppose|us(?:e|ing)|substitut\\w+)\\b"
                        "|[当若设取令]|如果|已知|其中",
  [PATTERN_ROWS_AND_COLUMNS] =
      "\\brows?\\b.*\\bcolumns?\\b|\\bcolumns?\\b.*\\brows?\\b|行.*列|横.*竖",
  [PATTERN_DIAGONALS] = "diagonal|magic|[斜幻]|对角",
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
take_letter_value (const GMatchInfo *match, GString *rest, gpointer user_data)
{
  const Reading *self = user_data;
  g_autofree char *letter = g_match_info_fetch_named (match, "letter");
  g_autofree char *value = g_match_info_fetch_named (match, "value");
  g_autoptr (MsUnknowns) unknowns = NULL;
  MsLetterValue given = { g_utf8_get_char (letter) };

  /* A bare "x = 5" is more often somebody's answer. */
  if (matches (PATTERN_SUPPOSING, self->sentence) && ms_square_has_expressions (self->square))
    unknowns = ms_unknowns_new (self->square, (MsNotation){ 0 }, MOST_LETTERED_CELLS, NULL);
  if (unknowns == NULL || !ms_unknowns_has_letter (unknowns, given.letter) ||
      !ms_field_parse_number (value, &given.value, NULL))
    return leave (match, rest);
  for (guint i = 0; i < self->statement->values->len; i++)
    if (g_array_index (self->statement->values, MsLetterValue, i).letter == given.letter)
      return leave (match, rest);
  g_array_append_val (self->statement->values, given);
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
      !matches (PATTERN_NUMBERS_WORD, self->sentence) ||
      matches (PATTERN_FORBIDDING, self->sentence))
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

/* "The first nine odd numbers", or "consecutive numbers starting from 5". */
static gboolean
take_run_start (const GMatchInfo *match, GString *rest, gpointer user_data)
{
  const Reading *self = user_data;
  int order = ms_square_get_order (self->square);
  g_autofree char *written = g_match_info_fetch (match, 0);
  gboolean is_counted = g_ascii_strncasecmp (written, "first", strlen ("first")) == 0;
  MsSequence run = { 1, matches (PATTERN_PARITY, self->sentence) ? 2 : 1 };
  const char *digits = strpbrk (written, "-0123456789");
  gint64 number = digits != NULL                         ? g_ascii_strtoll (digits, NULL, 10)
                  : strcasestr (written, "nine") != NULL ? 9
                                                         : 16;

  if (order > MS_PROBLEM_LARGEST_ORDER || number > G_MAXINT || number < G_MININT ||
      (is_counted && number != (gint64) order * order))
    return leave (match, rest);
  run.start = !is_counted ? number : 1 + (strcasestr (written, "even") != NULL);
  return take_numbers (self, ms_numbers_new_sequence (run, order * order), match, rest);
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
write_in_digits (const GMatchInfo *match, GString *rest, gpointer user_data)
{
  /* A word comes before any that it starts with. A negative value multiplies what came before. */
  static const struct
  {
    const char *word;
    int value;
  } words[] = {
    { "eleven", 11 },    { "twelve", 12 }, { "twenty", 20 },  { "thirty", 30 }, { "forty", 40 },
    { "fifty", 50 },     { "sixty", 60 },  { "seventy", 70 }, { "eighty", 80 }, { "ninety", 90 },
    { "eighteen", 18 },  { "teen", 10 },   { "ten", 10 },     { "thir", 3 },    { "fif", 5 },
    { "hundred", -100 }, { "one", 1 },     { "two", 2 },      { "three", 3 },   { "four", 4 },
    { "five", 5 },       { "six", 6 },     { "seven", 7 },    { "eight", 8 },   { "nine", 9 },
    { "一", 1 },         { "二", 2 },      { "两", 2 },       { "三", 3 },      { "四", 4 },
    { "五", 5 },         { "六", 6 },      { "七", 7 },       { "八", 8 },      { "九", 9 },
    { "十", -10 },       { "百", -100 },
  };
  g_autofree char *written = g_match_info_fetch (match, 0);
  int total = 0;
  int part = 0;

  for (const char *text = written; *text != '\0'; text++)
    for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
      if (g_ascii_strncasecmp (text, words[i].word, strlen (words[i].word)) == 0)
        {
          total += words[i].value < 0 ? -words[i].value * MAX (part, 1) : 0;
          part = words[i].value < 0 ? 0 : part + words[i].value;
          text += strlen (words[i].word) - 1;
          break;
        }
  g_string_append_printf (rest, "%d", total + part);
  return FALSE;
}

static gboolean
take_label (const GMatchInfo *match, GString *rest, gpointer user_data)
{
  g_string_append_c (rest, ' ');
  return FALSE;
}

/* A number in digits or in words, a kind whose members were not named, or another game. */
static gboolean
has_condition (const MsStatement *self, const char *text)
{
  return matches (PATTERN_DIGIT, text) || matches (PATTERN_SPELLED_NUMBER, text) ||
         matches (PATTERN_UNEQUAL_SUMS, text) ||
         (self->numbers == NULL && self->run == NULL && matches (PATTERN_KIND_OF_NUMBERS, text));
}

static void
read_sentence (MsStatement *self, const MsSquare *square, const char *sentence)
{
  static const struct
  {
    Pattern pattern;
    GRegexEvalCallback take;
  } passes[] = {
    { PATTERN_SPELLED_TOTAL, write_in_digits },
    { PATTERN_LETTER_VALUE, take_letter_value },
    { PATTERN_RUN_START, take_run_start },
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

  if (matches (PATTERN_OTHER_OPERATION, sentence))
    {
      g_free (self->unclear);
      self->unclear = g_strdup (sentence);
      self->has_other_operation = TRUE;
      return;
    }
  self->multiplies |= matches (PATTERN_PRODUCT, sentence);
  self->names_multiplying |= matches (PATTERN_MULTIPLYING, sentence);
  self->names_adding |= matches (PATTERN_ADDING, sentence);
  self->waives_diagonals |= matches (PATTERN_NO_DIAGONALS, sentence);
  self->names_rows_and_columns |= matches (PATTERN_ROWS_AND_COLUMNS, sentence);
  self->wants_distinct |= matches (PATTERN_DISTINCT, sentence);
  self->wants_positive |= matches (PATTERN_POSITIVE, sentence);
  self->names_diagonals |= matches (PATTERN_DIAGONALS, sentence);
  if (self->run == NULL && matches (PATTERN_CONSECUTIVE, sentence))
    {
      self->run = g_strdup (sentence);
      self->run_step = matches (PATTERN_PARITY, sentence) ? 2 : 1;
    }
  for (gsize i = 0; i < G_N_ELEMENTS (passes) && rest != NULL; i++)
    {
      g_autofree char *before = rest;

      rest = g_regex_replace_eval (get_regex (passes[i].pattern), before, -1, 0, 0, passes[i].take,
                                   &reading, NULL);
    }
  if (self->unclear == NULL && (rest == NULL || has_condition (self, rest)))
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

static MsStatement *
statement_new (void)
{
  MsStatement *self = g_new0 (MsStatement, 1);

  self->values = g_array_new (FALSE, FALSE, sizeof (MsLetterValue));
  return self;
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
  self = statement_new ();
  common = statement_new ();
  above = ms_collection_get_text (squares, index, MS_TEXT_ABOVE);
  if (*above == '\0' && ms_collection_get_caption (squares, index) != NULL)
    above = ms_collection_get_caption (squares, index);
  read_text (self, square, above, TRUE);
  read_text (self, square, ms_collection_get_text (squares, index, MS_TEXT_BELOW), FALSE);
  read_text (common, square, ms_collection_get_text (squares, index, MS_TEXT_HEADING), FALSE);

  self->multiplies |=
      common->multiplies || ((self->names_multiplying || common->names_multiplying) &&
                             !self->names_adding && !common->names_adding);
  self->has_other_operation |= common->has_other_operation;
  self->waives_diagonals |= common->waives_diagonals;
  self->names_rows_and_columns |= common->names_rows_and_columns;
  self->wants_distinct |= common->wants_distinct;
  self->wants_positive |= common->wants_positive;
  self->names_diagonals |= common->names_diagonals;
  if (self->values->len == 0)
    g_array_append_vals (self->values, common->values->data, common->values->len);
  if (self->run == NULL)
    {
      self->run = g_steal_pointer (&common->run);
      self->run_step = common->run_step;
    }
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

/* Far quicker than the patterns, none of which finds a rule without one of these. */
static gboolean
may_name_rule (const char *text)
{
  static const char *const stems[] = { "product", "multipl", "times", "diagonal",
                                       "only",    "积",      "乘",    "对角" };

  for (gsize i = 0; text != NULL && *text != '\0' && i < G_N_ELEMENTS (stems); i++)
    if (strcasestr (text, stems[i]) != NULL)
      return TRUE;
  return FALSE;
}

static MsRules
read_rules (const MsCollection *squares, int index)
{
  g_autoptr (MsStatement) statement = ms_statement_read (squares, index);

  return (statement->multiplies ? MS_RULE_PRODUCTS : 0) |
         (statement->waives_diagonals ? MS_RULE_NO_DIAGONALS : 0);
}

MsRules *
ms_statement_list_rules (const MsCollection *squares)
{
  MsRules *rules;
  int plain = -1; /* the first square with no such words of its own */

  g_return_val_if_fail (squares != NULL, NULL);

  rules = g_new0 (MsRules, ms_collection_get_length (squares));
  for (int i = 0; i < ms_collection_get_length (squares); i++)
    if (may_name_rule (ms_collection_get_text (squares, i, MS_TEXT_ABOVE)) ||
        may_name_rule (ms_collection_get_text (squares, i, MS_TEXT_BELOW)) ||
        may_name_rule (ms_collection_get_caption (squares, i)))
      rules[i] = read_rules (squares, i);
    else if (plain >= 0)
      rules[i] = rules[plain];
    else
      {
        plain = i;
        if (may_name_rule (ms_collection_get_text (squares, i, MS_TEXT_HEADING)))
          rules[i] = read_rules (squares, i);
      }
  return rules;
}

void
ms_statement_free (MsStatement *self)
{
  g_clear_pointer (&self->numbers, ms_numbers_free);
  g_array_unref (self->values);
  g_free (self->run);
  g_free (self->unclear);
  g_free (self);
}

gboolean
ms_statement_sets_conditions (const MsStatement *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->has_sum || self->multiplies || self->waives_diagonals ||
         self->names_rows_and_columns || self->wants_distinct || self->wants_positive ||
         self->numbers != NULL || self->values->len > 0 || self->run != NULL ||
         self->unclear != NULL;
}

char *
ms_statement_make_caption (const MsCollection *squares, int index)
{
  g_autoptr (MsStatement) statement = ms_statement_read (squares, index);
  const char *caption = ms_collection_get_caption (squares, index);
  GString *text = g_string_new (NULL);

  if (ms_statement_sets_conditions (statement))
    for (MsTextPlace place = MS_TEXT_ABOVE; place <= MS_TEXT_HEADING; place++)
      g_string_append (text, ms_collection_get_text (squares, index, place));
  if (text->len == 0 && caption != NULL)
    g_string_append (text, caption);
  return g_strstrip (g_strdelimit (g_string_free (text, FALSE), "\n", ' '));
}
