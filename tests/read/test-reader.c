/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/ms-reader.h"
#include "support/ms-test.h"

#define THREE "8 1 6 / 3 5 7 / 4 9 2"
#define ROWS "8 1 6\n3 5 7\n4 9 2"
#define LISTS "[[8,1,6],[3,5,7],[4,9,2]]"
#define MATLAB "[8 1 6;3 5 7;4 9 2]"
#define PMATRIX "\\begin{pmatrix}8&1&6\\\\3&5&7\\\\4&9&2\\end{pmatrix}"
#define OTHER "2 7 6 / 9 5 1 / 4 3 8"
#define HALVES "4 1/2 3 / 3/2 5/2 7/2 / 2 9/2 1"
#define THOUSANDS "8000 1000 6000 / 3000 5000 7000 / 4000 9000 2000"

typedef struct
{
  const char *name;
  const char *text;
  const char *result; /* the squares, with " ; " between them, or a part of the refusal */
  const char *note;   /* a part of one; "" for any; NULL if there must be none */
  int order;
  MsReadAs read_as;
} Case;

/* clang-format off */
static const Case readings[] = {
  { "cr", "8 1 6\r3 5 7\r4 9 2", THREE },
  { "blank-lines", "\n8 1 6\n\n3 5 7\n\n4 9 2\n\n", THREE },
  { "trailing-commas", "8,1,6,\n3,5,7,\n4,9,2,\n", THREE },
  { "trailing-tabs", "8\t1\t6\t\n3\t5\t7\t\n4\t9\t2\t\n", THREE },
  { "doubled-tabs", "8\t\t1\t\t6\n3\t\t5\t\t7\n4\t\t9\t\t2\n", THREE, "empty" },
  { "quoted", "\"8\";\"1\";\"6\"\n\"3\";\"5\";\"7\"\n\"4\";\"9\";\"2\"", THREE },
  { "comma-and-space", "8, 1, 6\n3, 5 7\n4 ,9 ,2", THREE },
  { "bars", "8|1|6\n3 | 5 | 7\n|4|9|2|", THREE },
  { "no-break-spaces", "8\u00A01\u00A06\n3\u00A05\u00A07\n4\u00A09\u00A02", THREE },
  { "latin-1", "Carr\xE9 magique\n8 1 6\n3 5 7\n4 9 2", THREE },
  { "chinese", "三阶幻方：\n８、１、６\n3，5，7\n4　9　2", THREE },
  { "unicode-minus", "−1 –2\n+3 4", "-1 -2 / 3 4" },
  { "titles", "Order 3\nN = 3\n8 1 6\n3 5 7\n4 9 2\nMagic constant: 15", THREE, "line 6" },
  { "title-with-numbers", "Lo Shu (3 x 3), 650 BC...\n8,1,6\n3,5,7\n4,9,2", THREE },
  { "title-as-wide", "My square 1\n8 1 6\n3 5 7\n4 9 2", THREE },
  { "comments", "% a\n8 1 6 # top\n3 5 7 // middle\n4 9 2", THREE, "2 lines" },
  { "order-then-title", "3\nThe square is\n8 1 6\n3 5 7\n4 9 2", THREE, "as the order" },
  { "order-in-a-sheet", "3,,\n8,1,6\n3,5,7\n4,9,2", THREE, "as the order" },
  { "order-one", "1\n1\n", "1", "as the order" },
  { "lone-number", "7", "7" },
  { "constant-below", "8 1 6\n3 5 7\n4 9 2\n15", THREE, "sums" },
  { "pandas", "   0  1  2\n0  8  1  6\n1  3  5  7\n2  4  9  2", THREE, "headers" },
  { "pandas-csv", ",0,1,2\n0,8,1,6\n1,3,5,7\n2,4,9,2", THREE, "headers" },
  { "lettered", ",A,B,C\nx,8,1,6\ny,3,5,7\nz,4,9,2", THREE, "headers" },
  { "named-rows", "Row 1: 8 1 6\nRow 2: 3 5 7\nRow 3: 4 9 2", THREE, "headers" },
  { "numbered-rows", "1: 8 1 6\n2: 3 5 7\n3: 4 9 2", THREE, "headers" },
  { "sums-after-equals", "8 1 6 = 15\n3 5 7 = 15\n4 9 2 = 15\n-----\n15 15 15", THREE, "sums" },
  { "sums-after-bar", "108 101 106 | 315\n103 105 107 | 315\n104 109 102 | 315", "108 101 106 / 103 105 107 / 104 109 102", "sums" },
  { "sums-all-round", ",,,15\n8,1,6,15\n3,5,7,15\n4,9,2,15\n15,15,15,15", THREE, "sums" },
  { "sums-make-a-square", "8 1 6 15\n3 5 7 15\n4 9 2 15\n15 15 15 45", THREE, "sums" },
  { "sums-with-an-empty-corner", "8,1,6,15\n3,5,7,15\n4,9,2,15\n15,15,15,", THREE, "sums" },
  { "zeros-are-no-sums", "0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0", "0 0 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0" },
  { "counting-is-no-header", "1 2 3\n4 5 6\n7 8 9", "1 2 3 / 4 5 6 / 7 8 9" },
  { "offset-in-a-sheet", ",,,\n,8,1,6\n,3,5,7\n,4,9,2", THREE, "empty" },
  { "offset-kept", ",,,\n,8,1,6\n,3,5,7\n,4,9,2", "_ _ _ _ / _ 8 1 6 / _ 3 5 7 / _ 4 9 2", NULL, 4 },
  { "whole-decimals", "8.0 1.00 6.\n3,00 5,0 7e0\n4 9 0.2E+01", THREE },
  { "decimal-commas", "0,8;0,1\n0,30;1,125", "0.8 0.1 / 0.30 1.125" },
  { "as-written", "0.80 2/4\n-7/3 5", "0.80 2/4 / -7/3 5" },
  { "noisy-doubles", "8.000000000000000444e-01 1.000000000000000056e-01\n1e+05 2.5e-1", "0.8 0.1 / 100000 0.25", "15 digits" },
  { "spaced-thousands", "8 000;1\u202F000;6'000\n3 000;5 000;7 000\n4 000;9 000;2 000", THOUSANDS },
  { "points-group", "1.234.567;1.234\n5;6,5", "1234567 1234 / 5 6.5" },
  { "commas-group", "1,234,567\t1,234\n5\t6.125", "1234567 1234 / 5 6.125" },
  { "all-doubtful", "4.750 1.250\n1.500 4.000", "4.750 1.250 / 1.500 4" },
  { "semicolons-mean-commas", "4,750;1.250\n1,500;4", "4.750 1250 / 1.500 4" },
  { "points-group-if-it-adds-up", "1.600 200 1.200\n600 1.000 1.400\n800 1.800 400", "1600 200 1200 / 600 1000 1400 / 800 1800 400" },
  { "points-stay-if-it-adds-up", "2;0.25;1.500\n0.75;1.250;1.750\n1;2.250;0.5", "2 0.25 1.500 / 0.75 1.250 1.750 / 1 2.250 0.5" },
  { "semicolons-end-rows", "108 101;\n103 105;", "108 101 / 103 105" },
  { "one-line", "8,1,6;3,5,7;4,9,2", THREE },
  { "slashes", THREE, THREE },
  { "matlab", "A = [8, 1, 6;  % top\n 3 5 7\n 4 9 2];", THREE, "" },
  { "python-rows", "[8, 1, 6]\n[3, 5, 7]\n[4, 9, 2]", THREE },
  { "tuples", "((8, 1, 6), (3, 5, 7), (4, 9, 2))", THREE },
  { "numpy-wrapped", "Out[3]: array([[8., 1.,\n  6.],\n [3., 5.,\n 7.],\n [4., 9.,\n 2.]], dtype=float32)", THREE, "" },
  { "c", "int a[3][3] = {{8,1,6},\n{3,5,7},{4,9,2}};", THREE, "" },
  { "json-object", "{\"n\": 3, \"name\": \"a [1]\", \"sums\": [[1], [2]], \"cells\": [[8,1,6],[3,5,7],[4,9,2]]}", THREE, "sums" },
  { "json-blanks", "[[null, \"7/3\"], [None, 1.125]]", "_ 7/3 / _ 1.125" },
  { "ascii-table", "+---+---+\n| 1 |   |\n+===+===+\n| 3 | 4 |\n+---+---+", "1 _ / 3 4", "" },
  { "box-table", "┌─┬─┐\n│1│2│\n├─┼─┤\n│3│4│\n└─┴─┘", "1 2 / 3 4" },
  { "markdown-without-header", "| 8 | 1 | 6 |\n|---|---|---|\n| 3 | 5 | 7 |\n| 4 | 9 | 2 |", THREE },
  { "latex-on-one-line", "$A = \\left(\\begin{array}{cc}-\\frac{1}{2}&2\\\\[2pt]3&\\square\\end{array}\\right)$", "-1/2 2 / 3 _", "" },
  { "html", "<TABLE border=1><tr><th>a<th>b<tr><td\nalign=right><b>1</b><td>&minus;2<tr><td>3<td>4</table>", "1 -2 / 3 4", "" },
  { "r-frame", "  V1 V2\n1  8  1\n2  3  5\n3  4  9\n  V3\n1  6\n2  7\n3  2", THREE, "blocks" },
  { "octave-last-column", "Columns 1 and 2:\n8 1\n3 5\n4 9\nColumn 3:\n6\n7\n2", THREE, "blocks" },
  { "r-vector", "[1] 8 1 6 3 5\n[6] 7 4 9 2", THREE, "flat" },
  { "flat-row", "8 1 6 3 5 7 4 9 2", THREE, "flat" },
  { "flat-column", "3\n8\n1\n6\n3\n5\n7\n4\n9\n2", THREE, "flat" },
  { "flat-wrapped", "8 1 6 3 5\n7 4 9 2", THREE, "flat", 3 },
  { "blanks", "_ . ?\n0 __ NA\n1 2 3", "_ _ _ / 0 _ _ / 1 2 3" },
  { "empty-cells", "8,,\n,,\n,,", "8 _ _ / _ _ _ / _ _ _" },
  { "dropped-edges-settled", "8,1\n,5", "8 1 _ / _ 5 _ / _ _ _", "Added blanks", 3 },
  { "past-32-bits", "1 2\n9223372036854775807 -2147483648", "1 2 / 9223372036854775807 -2147483648" },

  { "full-stop", "4，9，2；3，5，7；8，1，6。", "4 9 2 / 3 5 7 / 8 1 6" },
  { "full-stops", "8 1 6。\n3 5 7。\n4 9 2。 ", THREE },
  { "chat", "小明 10:31\n8 1 6\n小明 10:31\n3 5 7\n小明 10:32\n4 9 2\n", THREE, "" },
  { "chat-with-dates", "Ann 2024/1/5 9:31:07 PM\n8,1,6\nAnn 2024/1/5 9:31:20 PM\n3,5,7\n9:32\n4,9,2", THREE, "" },
  { "chat-on-one-line", "[10:31] Ann: 8 1 6\n[10:31] Ann: 3 5 7\n10:32 Ann: 4 9 2", THREE, "headers" },
  { "header-over-a-blank-row", "| A | B | C |\n|-|-|-|\n| 8 | 1 | 6 |\n| 3 | | 7 |\n| | | |", "8 1 6 / 3 _ 7 / _ _ _", "headers" },
  { "label-is-no-time", "Row 1:18 11 16\nRow 2:13 15 17\nRow 3:14 19 12", "18 11 16 / 13 15 17 / 14 19 12", "headers" },
  { "empty-edges-of-a-magic-square", "8,1,6,\n3,5,7,\n4,9,2,\n,,,\n", THREE, "empty" },
  { "empty-edges-settled", "16,3,2,\n5,10,11,\n9,6,7,\n,,,\n", "16 3 2 _ / 5 10 11 _ / 9 6 7 _ / _ _ _ _", NULL, 4 },

  /* Evidence, and the user's word. */
  { "row-numbers-last", "8 1 6 1\n3 5 7 2\n4 9 2 3", THREE, "headers" },
  { "row-numbers-after-a-bar", "8 1 6 | 0\n3 _ 7 | 1\n4 9 3 | 2", "8 1 6 / 3 _ 7 / 4 9 3", "headers" },
  { "row-numbers-last-under-a-header", "1,2,3,\n8,1,6,1\n3,5,7,2\n4,9,2,3", THREE, "headers" },
  { "first-column-settled", "1,16,3,2\n2,5,10,11\n3,9,6,7\n4,4,15,14", "1 16 3 2 / 2 5 10 11 / 3 9 6 7 / 4 4 15 14", NULL, 4 },
  { "times-table", "1 2 3 4\n2 4 6 8\n3 6 9 12\n4 8 12 16", "1 2 3 4 / 2 4 6 8 / 3 6 9 12 / 4 8 12 16" },
  { "our-comment-saved-again", "8,1,6,15\n3,5,7,15\n4,9,2,15\n15,15,15,45\n\"# every number is a cell as written\",,,", "8 1 6 15 / 3 5 7 15 / 4 9 2 15 / 15 15 15 45" },
  { "told-thousands", "8,000 1,000 6,000\n3,000 5,000 7,000\n4,000 9,000 2,000", THOUSANDS, .read_as = MS_READ_AS_THOUSANDS },
  { "told-decimals", "8,000 1,000 6,000\n3,000 5,000 7,000\n4,000 9,000 2,000", THREE, .read_as = MS_READ_AS_DECIMALS },
  { "told-that-points-group", "1.234\t987\n5\t6", "1234 987 / 5 6", .read_as = MS_READ_AS_THOUSANDS },
  { "two-rows-add-up", "1,600 200 1,200\n600 1,000 1,400\n800 1,800 401", "1600 200 1200 / 600 1000 1400 / 800 1800 401" },
  { "labelled-rows-add-up", "A: 1.600 200 1.200\nB: 600 1.000 1.400\nC: 800 1.800 400", "1600 200 1200 / 600 1000 1400 / 800 1800 400", "headers" },
  { "larger-number-has-no-mark", "1,234\t5678\n5\t6", "1.234 5678 / 5 6" },
  { "point-among-small-numbers", "1.234\t9\n5\t6", "1.234 9 / 5 6" },
  { "point-between-commas", "1.234,987\n5,6", "1.234 987 / 5 6" },
  { "doubt-in-a-title", "Prize 1,000\n" ROWS, THREE },
  { "doubt-in-the-sums", "408 401 406 = 1,215\n403 405 407 = 1,215\n404 409 402 = 1,215", "408 401 406 / 403 405 407 / 404 409 402", "sums" },
  { "named-columns", "{\"columns\": [[8,3,4],[1,5,9],[6,7,2]], \"seed\": [[7]]}", THREE, "" },
  { "members-named-columns", "{\"col_a\": [8,3,4], \"col_b\": [1,5,9], \"col_c\": [6,7,2]}", THREE, "" },
  { "members-named-rows", "{\n\"row_a\": [8, 1, 6],\n\"row_b\": [3, 5, 7],\n\"row_c\": [4, 9, 2]\n}", THREE },
  { "told-columns", "{\"0\":{\"0\":8,\"1\":3,\"2\":4},\"1\":{\"0\":1,\"1\":5,\"2\":9},\"2\":{\"0\":6,\"1\":7,\"2\":2}}", THREE, "headers", .read_as = MS_READ_AS_COLUMNS },
  { "told-rows", "{\"A\": [8, 1, 6], \"B\": [3, 5, 7], \"C\": [4, 9, 2]}", THREE, .read_as = MS_READ_AS_ROWS },

  /* Lists. */
  { "bullets", "Question 2\n- 8, 1, 6\n- 3, 5, 7\n- 4, 9, 2\n", THREE },
  { "bullets-and-spaces", "- 8 1 6\n- 3 5 7\n- 4 9 2", THREE },
  { "bullets-as-stars", "* 8 1 6\n\n* 3 5 7\n\n* 4 9 2", THREE },
  { "bullets-as-dots", "•\t8 1 6\n•\t3 5 7\n•\t4 9 2", THREE },
  { "bullets-and-a-mistake", "– 8; 1; 6\n– 3; 5; 7\n– 4; 9; 3", "8 1 6 / 3 5 7 / 4 9 3" },
  { "bullets-and-signs", "- -1, 4, -3\n- -2, _, 2\n- 3, -4, 1", "-1 4 -3 / -2 _ 2 / 3 -4 1" },
  { "bullets-and-sums", "- 8, 1, 6\n- 3, 5, 7\n- 4, 9, 2\n15, 15, 15", THREE, "sums" },
  { "bullets-and-empty-cells", "- 8,x,6\n- ,5,7\n- 4,9,2", "8 x 6 / _ 5 7 / 4 9 2" },
  { "bullets-twice", "- 8 1 6\n- 3 5 7\n- 4 9 2\n\n- 2 7 6\n- 9 5 1\n- 4 3 8", THREE " ; " OTHER },
  { "bullets-in-one-of-two", "8,1,6\n3,5,7\n4,9,2\n\n- 2,7,6\n- 9,5,1\n- 4,3,8", THREE " ; " OTHER },
  { "blank-column", "- 1 6\n- 5 7\n- 9 2", "_ 1 6 / _ 5 7 / _ 9 2" },
  { "blank-column-in-tabs", "-\t1\t6\n-\t\t7\n-\t9\t2", "_ 1 6 / _ _ 7 / _ 9 2" },
  { "nearly-blank-column", "- 3 2 13\n- 10 11 8\n- 6 7 12\n4 15 14 1", "_ 3 2 13 / _ 10 11 8 / _ 6 7 12 / 4 15 14 1" },
  { "spaced-minus", "- 1, 4, - 3\n- 2, 0, 2\n3, - 4, 1", "-1 4 -3 / -2 0 2 / 3 -4 1" },

  /* School notation. */
  { "signs-in-brackets", "(-1) ? ?\n? (+2) ?\n(+3) ? 1又1/2", "-1 _ _ / _ 2 _ / 3 _ 3/2" },
  { "signs-in-brackets-in-lists", "[[(-1),2,3],[4,(+5),6],[7,8,(-9)]]", "-1 2 3 / 4 5 6 / 7 8 -9" },
  { "circled-blanks", "8 ① ②\n③ 5 ④\n4 ⑤ ⑥", "8 _ _ / _ 5 _ / 4 _ _" },
  { "circled-blanks-in-csv", "求①和②的值\n8,①,②\n③,5,④\n4,⑤,⑥", "8 _ _ / _ 5 _ / 4 _ _" },
  { "circled-labels", "① 8 1 6\n② 3 5 7\n③ 4 9 2", THREE, "headers" },
  { "star-is-a-blank", "2 *\n* 3", "2 _ / _ 3" },
  { "vulgar", "4 ½ 3\n1½ 2½ 3½\n2 4½ 1", HALVES },
  { "mixed-in-tabs", "4\t1/2\t3\n1 1/2\t2 1/2\t3 1/2\n2\t4 1/2\t1", HALVES },
  { "mixed-in-columns", "4      1/2    3\n1 1/2  2 1/2  3 1/2\n2      4 1/2  1", HALVES },
  { "fraction-after-whole", "4 1/2 3\n3/2 5/2 7/2\n2 9/2 1", HALVES },
  { "powers", "7^2 -1² 2⁻¹\n2¹⁰ 5 1\n1 2 3", "49 -1 1/2 / 1024 5 1 / 1 2 3" },
  { "letters", "8 x 6\n3 5 y\n4 9 2", "8 x 6 / 3 5 y / 4 9 2" },
  { "letter-row", "A,B,C\n3,5,7\n4,9,2", "A B C / 3 5 7 / 4 9 2" },
  { "letter-column", "a\t1\t6\nb\t5\t7\nc\t9\t2", "a 1 6 / b 5 7 / c 9 2" },
  { "letter-header", "a b c\n" ROWS, THREE, "headers" },
  { "shapes", "8 △ 6\n□ 5 ☆\n4 9 2", "8 △ 6 / _ 5 ☆ / 4 9 2" },
  { "dashes", "- 1 -\n- - -\n4 — 2", "_ 1 _ / _ _ _ / 4 _ 2" },
  { "dashes-in-markdown", "| 8 | 1 | 6 |\n|-|-|-|\n| - | - | - |\n| 4 | - | 2 |", "8 1 6 / _ _ _ / 4 _ 2" },
  { "dashes-as-rules", "- - - - -\n8 1 6\n- - -\n3 5 7\n- - -\n4 9 2\n- - - - -", THREE, "" },
  { "empty-brackets", "8,( ),6\n(),5,[ ]\n4,9,(  )", "8 _ 6 / _ 5 _ / 4 9 _" },
  { "question-marks", "? 1 ?\n? ? 7\n4 ? 2", "_ 1 _ / _ _ 7 / 4 _ 2" },
  { "empty-items", "[[8, , 6], [, 5, ], [4, 9, ]]", "8 _ 6 / _ 5 _ / 4 9 _" },
  { "last-commas", "[\n[8, 1, 6,],\n[3, 5, 7,],\n[4, 9, 2,],\n]", THREE },
  { "letters-in-lists", "[[x, 1, 6], ['a', 5, 7], [4, 9, 2]]", "x 1 6 / a 5 7 / 4 9 2" },

  /* A program's output. */
  { "prompt", "Enter n (odd, 1-99): " ROWS, THREE, "line 1" },
  { "prompt-without-colon", "Enter the size of the square " ROWS, THREE, "line 1" },
  { "prompt-with-letter", "Enter n " ROWS, THREE, "line 1" },
  { "prompt-in-chinese", "请输入阶数：8\t1\t6\t\n3\t5\t7\t\n4\t9\t2\t\n", THREE, "line 1" },
  { "prompt-before-tab", "n?\t8\t1\t6\n3\t5\t7\n4\t9\t2", THREE, "line 1" },
  { "prompt-and-leading-tabs", "n = \t8\t1\t6\n\t3\t5\t7\n\t4\t9\t2", THREE, "line 1" },
  { "prompt-before-csv", "Size>8,1,6\n3,5,7\n4,9,2", THREE, "line 1" },
  { "two-prompts", "Enter n: Magic square with sum 15: " ROWS, THREE, "line 1" },
  { "prompt-and-sums", "Order: 8 1 6 sum=15\n3 5 7 sum=15\n4 9 2 sum=15\nColumn sums: 15 15 15", THREE, "sums" },
  { "shell", "$ ./magic 3\n" ROWS "\n$ echo $?\n0", THREE, "" },
  { "sum-under-each-row", "8 1 6\nsum: 15\n3 5 7\nsum: 15\n4 9 2\nsum: 15", THREE, "" },
  { "sums-after-arrows", "8 1 6 -> 15\n3 5 7 -> 15\n4 9 3 -> 15", "8 1 6 / 3 5 7 / 4 9 3", "sums" },
  { "sums-in-brackets", "8 1 6 (15)\n3 5 7 (15)\n4 9 2 (15)", THREE, "3 lines" },
  { "sums-after-csv", "8,1,6 sum = 15\n3,5,7 sum = 15\n4,9,2 sum = 15", THREE, "sums" },
  { "sums-after-a-letter", "8 1 6 S=15\n3 5 7 S=15\n4 9 2 S=15", THREE, "sums" },
  { "constant-after-list", "[[8,1,6],[3,5,7],[4,9,2]]\n15", THREE, "line 2" },
  { "sums-in-chinese", "8 1 6 和=15\n3 5 7 和=15\n4 9 2 和=15", THREE, "sums" },
  { "size", "3 x 3\n" ROWS, THREE, "as the order" },
  { "year", "2025\n" ROWS, THREE, "line 1" },
  { "constant-above", "15\n" ROWS, THREE, "line 1" },
  { "reports-below", ROWS "\nRows: 15 15 15\nColumns: 15 15 15\nDiagonals: 15 15", THREE, "" },
  { "date-and-time", "Date 12 26\nTime 10 30\n\n" ROWS, THREE },
  { "bracketed-title", "Square [1] (order 3)\n" ROWS, THREE },
  { "lists-after-prompt", "Enter n: [8, 1, 6]\n[3, 5, 7]\n[4, 9, 2]", THREE, "line 1" },

  /* Sums. */
  { "stale-sums", "8;1;6;15\n3;5;7;15\n4;9;3;15\n15;15;15;15", "8 1 6 / 3 5 7 / 4 9 3", "sums" },
  { "one-wrong-sum", "8 1 6 15\n3 5 7 15\n4 9 2 16", THREE, "sums" },
  { "sums-of-a-puzzle", "8,,,,15\n,5,,,15\n,,2,,15", "8 _ _ / _ 5 _ / _ _ 2", "sums" },
  { "sums-under-a-rule", "8 1 6\n3 _ 7\n4 9 3\n-----\n15 15 16", "8 1 6 / 3 _ 7 / 4 9 3", "sums" },
  { "sums-after-a-gap", "8 1 6   15\n3 5 7   15\n4 9 2   15\n\n15 15 15", THREE, "sums" },
  { "sums-with-headers", ",A,B,C,Total\n1,8,1,6,15\n2,3,5,7,15\n3,4,9,2,15\nTotal,15,15,15,45", THREE, "sums" },
  { "sums-above-and-left", ",15,15,15\n15,8,1,6\n15,3,5,7\n15,4,9,2", THREE, "sums" },
  { "sums-above-and-left-settled", "15,15,15,15\n15,8,1,6\n15,3,5,7\n15,4,9,2", "15 15 15 15 / 15 8 1 6 / 15 3 5 7 / 15 4 9 2", NULL, 4 },
  { "sums-on-every-side", "15,15,15,15,15\n15,8,1,6,15\n15,3,5,7,15\n15,4,9,2,15\n15,15,15,15,15", THREE, "sums", 3 },
  { "sums-in-latex", "\\begin{array}{ccc|c}8&1&6&15\\\\3&5&7&15\\\\4&9&3&16\\\\\\hline 15&15&15&15\\end{array}", "8 1 6 / 3 5 7 / 4 9 3", "sums" },
  { "sums-kept", "8 1 6 15\n3 5 7 15\n4 9 2 15\n15 15 15 45", "8 1 6 15 / 3 5 7 15 / 4 9 2 15 / 15 15 15 45", NULL, 4 },
  { "flat-edges-are-no-sums", "1 1 1 4\n2 2 2 4\n3 3 3 4\n4 4 4 4", "1 1 1 4 / 2 2 2 4 / 3 3 3 4 / 4 4 4 4" },
  { "magic-beats-counting", "1 2 3\n" ROWS, THREE, "headers" },
  { "rule-marks-a-header", "1 2 3\n-----\n4 5 6\n7 8 9\n12 15 18", "4 5 6 / 7 8 9 / 12 15 18", "headers" },
  { "th-marks-a-header", "<table><tr><th>1<th>2<tr><td>3<td>4<tr><td>4<td>6</table>", "3 4 / 4 6", "headers" },
  { "remark-after-csv", "8,1,6 every line makes 15\n3,5,7\n4,9,2", THREE, "line 1" },
  { "remark-in-chinese", "8,1,6 第一行\n3,5,7\n4,9,2", THREE, "line 1" },
  { "numbered-labels", "Row 1,8,1,6\nRow 2,3,5,7\nRow 3,4,9,2", THREE, "headers" },
  { "dashes-under-a-header", ",left,mid,right\n-,-,-,-\n1,8,1,6\n2,3,5,7\n3,4,9,2", THREE, "headers" },
  { "remark-about-sums", "8 1 6 all rows have one sum\n3 5 7\n4 9 2", THREE, "" },
  { "json-order-one", "[{\"square\": [[1]]}, {\"square\": [[1,2],[3,4]]}]", "1 ; 1 2 / 3 4" },
  { "json-keeps-sums", "[[8,1,6,15],[3,5,7,15],[4,9,2,15],[15,15,15,45]]", "8 1 6 15 / 3 5 7 15 / 4 9 2 15 / 15 15 15 45" },
  { "json-keeps-headers", "[[null,1,2,3],[1,8,1,6],[2,3,5,7],[3,4,9,2]]", "_ 1 2 3 / 1 8 1 6 / 2 3 5 7 / 3 4 9 2" },

  /* Markup and printouts. */
  { "markdown-emphasis", "# Lo Shu\n\n| | A | B | C |\n|:-:|:-:|:-:|:-:|\n| **1** | **8** | *1* | `6` |\n| **2** | __3__ | $5$ | 7 |\n| **3** | 4 | 9 | 2 |", THREE, "headers" },
  { "markdown-formulas", "| $\\frac{1}{2}$ | &nbsp; |\n|---|---|\n| \\_ | $-2\\tfrac12$ |", "1/2 _ / _ -5/2", "" },
  { "html-entities", "<table><tr><td>&nbsp;8&#160;<td>&frac12;<!-- 7 --></tr><!-- <tr><td>1<td>2</tr> --><tr><td>&#x2212;3<td>2&sup2;</table>", "8 1/2 / -3 4" },
  { "html-raised", "<table><tr><td>1<sup>1</sup>&frasl;<sub>2</sub><td>2<sup>10</sup><tr><td><p>3</p><td><span>1</span><span>2</span></table>", "3/2 1024 / 3 12" },
  { "html-page", "<html><style>td{width:2em}</style><script>a=[[1,2],[3,4]]</script><table><tr><td>Home<td>About</table><table><tr><td><table><caption>No. 7</caption><tr><td>1<td>2<tr><td>3<td>4</table></table>", "1 2 / 3 4", "" },
  { "html-two-pages", "<html><body><table><tr><td>1<td>2<tr><td>3<td>4</table></body></html>\n<html><table><tr><td>5<td>6<tr><td>7<td>8</table></HTML>\n", "1 2 / 3 4 ; 5 6 / 7 8" },
  { "html-rows-alone", "<tr><td>1</td><td>2</td></tr>\n<tr><td>3</td><td>4</td></tr>", "1 2 / 3 4" },
  { "latex-without-row-ends", "\\begin{pmatrix}\n8 & 1 & 6 \\\n3 & 5 & 7\n4 & 9 & 2\n\\end{pmatrix}", THREE },
  { "markdown-empty-header", "| | | |\n|---|---|---|\n| 8 | | |\n| | 5 | |\n| | | |", "8 _ _ / _ 5 _ / _ _ _", "empty" },
  { "json-letter-header", "[[\"a\",\"b\",\"c\"],[8,1,6],[3,5,7],[4,9,2]]", THREE, "line 1" },
  { "long-double", "0.0030000000000000005 1\n2 3", "0.003 1 / 2 3", "15 digits" },
  { "html-spanning-title", "<table><tr><th colspan=3>Order 3<tr><td>8<td>1<td>6<tr><td>3<td>5<td>7<tr><td>4<td>9<td>2</table>", THREE },
  { "latex-document", "\\documentclass[12pt]{article}\n\\begin{document}\nOrder 2:\n\\begin{tabular}{|c|c|}\\hline\n\\textbf{1} & % one\n$-2\\dfrac{1}{3}$ \\\\ \\hline\n\\cellcolor{gray!20}7^{2} & 1{,}5 \\\\\n\\end{tabular}\n\\end{document}", "1 -7/3 / 49 1.5", "" },
  { "latex-rows-alone", "8 & 1 & 6 \\\\\n3 & 5 & 7 \\\\\n4 & 9 & 2", THREE },
  { "sympy-ascii", "[8  1  6]\n[       ]\n[3  5  7]\n[       ]\n[4  9  2]", THREE },
  { "sympy-repr", "Matrix([\n[1/2, -2],\n[  3,  4]])", "1/2 -2 / 3 4" },
  { "constructors", "[[Fraction(1, 2), np.int64(2)], [Decimal('0.5'), 4]]", "1/2 2 / 0.5 4" },
  { "list-of-arrays", "[array([8, 1, 6]), array([3, 5, 7]), array([4, 9, 2])]", THREE },
  { "json-other-members", "{\"tags\": [1, 2, 3, 4], \"meta\": {\"v\": 2}, \"grid\": [[8,1,6],[3,5,7],[4,9,2]], \"path\": [[0,1],[2,2],[1,0]], \"ok\": true}", THREE, "line 1" },
  { "json-flat-member", "{\"order\": 3, \"cells\": [8,1,6,3,5,7,4,9,2]}", THREE, "flat" },
  { "json-records", "[{\"A\":8,\"B\":1,\"C\":6},{\"A\":3,\"B\":5,\"C\":7},{\"A\":4,\"B\":9,\"C\":2}]", THREE },
  { "yaml", "square:\n  - [8, 1, 6]\n  - [3, 5, 7]\n  - [4, 9, 2]", THREE, "" },
  { "short-exponents", "1.25e3 1.25E+3\n1e3 -2.5e-1", "1250 1250 / 1000 -0.25" },
  { "three-digit-rows", "108,101,106;103,105,107;104,109,102", "108 101 106 / 103 105 107 / 104 109 102" },
  { "digits", "816357492", THREE, "Each digit" },
  { "digits-settled", "816357492", "816357492", NULL, 1 },

  /* What stands beside a matrix, and is no operator. */
  { "numbered-lists", "0 [8, 1, 6]\n1 [3, 5, 7]\n2 [4, 9, 2]", THREE, "" },
  { "item-and-list", "Square 2 - " LISTS " - mine", THREE, "" },
  { "quoted-list", "'" LISTS "'", THREE },
  { "bold-list", "**" LISTS "**", THREE },
  { "list-between-comments", "/* a */ " LISTS " /* b */", THREE },
  { "assigned-list", "import numpy as np\na <- print(np.array(" LISTS ").tolist())", THREE },
  { "reshaped-by-rows", "np.array([8,1,6,3,5,7,4,9,2]).reshape(3, 3)", THREE, "flat" },
  { "named-matrix", "Table 2\n$A^T = " PMATRIX "_{3 \\times 3}.$ - mine", THREE, "" },
  { "quoted-program", "```\nint main() {}\n```\n" ROWS, THREE },
  { "gap-under-the-first-labelled-row", "8,1,6,row sum,15\n\n3,,7,row sum,10\n4,9,2,row sum,15\n\n" "2,7,6\n9,5,1\n4,3,8", "8 1 6 / 3 _ 7 / 4 9 2 ; " OTHER, "sums" },
  { "line-break-in-a-label", "8,1,6,\"row sum\nin all\",15\n3,5,7,row sum,15\n4,9,2,row sum,15", THREE, "sums" },
  { "exponent-shows-the-mark", "1.600E+00;200;1.200\n1;2;3\n4;5;7", "1.6 200 1.200 / 1 2 3 / 4 5 7" },
  { "marked-cross", "1,2,3,,1,6,7\n8,9,10,,12,13,14\n15,16,17,,19,20,21\n,,,_,,,\n1,2,3,,1,6,7\n8,9,10,,12,13,14\n15,16,17,,19,20,21", "1 2 3 _ 1 6 7 / 8 9 10 _ 12 13 14 / 15 16 17 _ 19 20 21 / _ _ _ _ _ _ _ / 1 2 3 _ 1 6 7 / 8 9 10 _ 12 13 14 / 15 16 17 _ 19 20 21" },
  { "side-by-side", "8,1,6,,2,7,6\n3,5,7,,9,5,1\n4,9,2,,4,3,8", THREE " ; " OTHER, "empty" },

  /* Many squares. */
  { "parted-by-gaps", ROWS "\n\n2 7 6\n9 5 1\n4 3 8\n", THREE " ; " OTHER },
  { "parted-by-titles", "No. 1:\n" ROWS "\nNo. 2:\n2 7 6\n9 5 1\n4 3 8\nTotal: 2", THREE " ; " OTHER, "" },
  { "parted-by-rules", ROWS "\n-----\n2 7 6\n9 5 1\n4 3 8", THREE " ; " OTHER },
  { "parted-by-empty-cells", "8,1,6\n3,5,7\n4,9,2\n,,\n2,7,6\n9,5,1\n4,3,8", THREE " ; " OTHER, "" },
  { "parted-by-nothing", ROWS "\n2 7 6\n9 5 1\n4 3 8", THREE " ; " OTHER, "nothing parts them" },
  { "numbered", "1\n" ROWS "\n2\n2 7 6\n9 5 1\n4 3 8", THREE " ; " OTHER, "2 lines" },
  { "contest", "2\n3\n" ROWS "\n3\n2 7 6\n9 5 1\n4 3 8", THREE " ; " OTHER, "as the order" },
  { "each-with-constant", ROWS "\n15\n\n2 7 6\n9 5 1\n4 3 8\n15", THREE " ; " OTHER, "" },
  { "each-on-a-line", "8 1 6 3 5 7 4 9 2\n2 7 6 9 5 1 4 3 8", THREE " ; " OTHER, "flat" },
  { "each-on-a-named-line", "#1: skipped\nA: 8 1 6 3 5 7 4 9 2\nB: 2 7 6 9 5 1 4 3 8", THREE " ; " OTHER, "flat" },
  { "each-with-slashes", THREE "\n" OTHER, THREE " ; " OTHER, "" },
  { "two-lists", "[[1,2],[3,4]]\n[[5,6],[7,8]]", "1 2 / 3 4 ; 5 6 / 7 8" },
  { "list-of-flat-lists", "[[8,1,6,3,5,7,4,9,2],[2,7,6,9,5,1,4,3,8]]", THREE " ; " OTHER, "flat" },
  { "two-matrices", "A = [8 1 6; 3 5 7; 4 9 2]\nB = [2 7 6\n9 5 1\n4 3 8]", THREE " ; " OTHER },
};

static const Case refusals[] = {
  { "spaces", " \n\n", "empty" },
  { "prose", "Order 3 is small", "no row of numbers" },
  { "binary", "8 1\n\x01\x02", "Line 2 has bytes" },
  { "latin-1-spaces", "8\xA0\xA0" "1\xA0\xA0" "6\n3\xA0\xA0" "5\xA0\xA0" "7\n4\xA0\xA0" "9\xA0\xA0" "2", "save it as UTF-8" },
  { "gbk-blank", "8 1 6\n3 \xA1\xF5 7\n4 9 2", "Line 2 is in another encoding" },
  { "workbook", "PK\x03\x04", "cut off" },
  { "slip-first", "B 1 6\n3 5 7\n4 9 2", "Line 1, column 1: “B”" },
  { "slip-last", "8,1,6\n3,5,7\n4,9,2O", "Line 3, column 3: “2O”" },
  { "slip-with-order", "8,1,6\n3,5,7\n4,9,2O", "“2O”", NULL, 3 },
  { "spreadsheet-error", "#DIV/0!,1,6\n3,5,7\n4,9,2", "“#DIV/0!”" },
  { "accounting", "(8),(1)\n(3),(5)", "no row of numbers" },
  { "two-orders", "8 1 6 15\n3 5 8 16\n4 9 2 14\n15 15 17 40", "either a square of order 4, or one of order 3" },
  { "thousands-or-decimals", "\"8,000\",\"1,000\",\"6,000\"\n\"3,000\",\"5,000\",\"7,000\"\n\"4,000\",\"9,000\",\"2,000\"", "Line 1, column 1: “8,000” is either 8000 or the decimal 8" },
  { "point-beside-hundreds", "5\t987\n6\t-1.234", "Line 2, column 2: “-1.234” is either -1234 or the decimal -1.234" },
  { "rows-or-columns", "{\"A\": [8, 1, 6], \"B\": [3, 5, 7], \"C\": [4, 9, 2]}", "rows or its columns" },
  { "numbers-as-a-column", "1,16,3,2\n2,5,10,11\n3,9,6,7\n4,4,15,14", "first column counts up" },
  { "counting-goes-on-leftwards", "10 7 4 1\n11 8 5 2\n12 9 6 3", "3 × 4" },
  { "dropped-edges", "8,1\n,5", "larger order" },
  { "corners-between-spaces", "9     7\n\n5     3", "cannot show a blank" },
  { "long-number", "1632135101189", "put spaces between them" },
  { "bullet-or-minus", "- 2, - 9, - 4\n- 7, - 5, - 3\n- 6, - 1, - 8", "Line 1: the mark at its start may be" },
  { "minus-adds-up", "- 2, 5, 0\n- 1, 1, 3\n- 3, 2, 4", "may be a list's bullet" },
  { "bullet-or-blank", "- 1 6 15\n- 5 7 15\n- 9 2 15", "may be a list's bullet" },
  { "givens-or-a-square", "16,3,2,\n5,10,11,\n9,6,7,\n,,,\n", "either a square of order 4, or one of order 3" },
  { "givens-in-markdown", "| 16 | 3 | 2 | |\n|-|-|-|-|\n| 5 | 10 | 11 | |\n| 9 | 6 | 7 | |\n| | | | |", "either a square of order 4, or one of order 3" },
  { "additions", "Mine\n8 + 1 + 6 = 15\n3 + 5 + 7 = 15\n4 + 9 + 2 = 15", "Line 2: “8 + 1 + 6 = 15” has words or signs" },
  { "hyphens", "8-1-6\n3-5-7\n4-9-2", "Line 1: “8-1-6” has words or signs" },
  { "in-a-question", "my square is 8 1 6 / 3 5 7 / 4 9 2 is it right?", "has words or signs" },
  { "givens-under-a-header", "| 1 | 2 | 3 | 4 |\n|-|-|-|-|\n| 16 | 3 | 2 | |\n| 5 | 10 | 11 | |\n| 9 | 6 | 7 | |\n| | | | |", "either a square of order 4, or one of order 3" },
  { "puzzle-or-space", ",,,\n,8,,6\n,,5,\n,4,,2", "either a square of order 4, or one of order 3" },
  { "sums-above-or-below", "2 4 6\n1 1 1\n-1 -1 -1\n2 4 6", "at the first row or column, or at the second" },
  { "three-side-by-side", "8 1 6 2 7 6 4 9 2\n3 5 7 9 5 1 3 5 7\n4 9 2 4 3 8 8 1 6", "side by side" },
  { "damaged-edges", "1 2 \xA1\xF5\n3 4 \xA1\xF5\n\xA1\xF5 \xA1\xF5 \xA1\xF5", "UTF-8" },
  { "places-of-cells", "(1,2)=14\n(2,1)=12", "“(1,2)=14” has words or signs" },
  { "long-member", "{\"square\": [[1e-20, 2], [3, 4]]}", "too many digits" },
  { "numbers-under-the-corner", ",V1,V2,V3\n1,16,3,2\n2,5,10,11\n3,9,6,7\n4,4,15,14", "numbers the rows" },
  { "only-a-quote", "\"  # 8\",\" 1\"\n\"  # 3\",\" 5\"", "no row of numbers" },
  { "counting-goes-on", "1 2 3\n4 5 6\n7 8 9\n10 11 12", "4 × 3" },
  { "long-row", "8 1 6\n3 5 7 1\n4 9 2", "Line 2, column 4" },
  { "long-and-short", "3\n8 1 6 3\n5 7\n4 9 2", "Line" },
  { "cut-row", "8 1 6\n3 5 7\n4 9", "cut off" },
  { "cut-list", "[[8, 1, 6],\n[3, 5, 7], [4, 9, 2", "line 1 never closes" },
  { "two-by-eight", "1 2 3 4 5 6 7 8\n1 2 3 4 5 6 7 8", "2 × 8" },
  { "wrong-order", THREE, "given as 2", NULL, 2 },
  { "dropped-row", "8,1,6\n,5,", "larger order" },
  { "ellipsis", "1 2 … 9\n1 2 … 9", "abbreviated" },
  { "latex-dots", "1 & \\cdots \\\\ 2 & 3", "abbreviated" },
  { "r-omitted", "[1,] 1\n [ reached getOption(\"max.print\") -- omitted 5 rows ]", "abbreviated" },
  { "spreadsheet-rounded", "1.23457E+11,2\n3,4", "rounded" },
  { "scale-factor", "1.0e+03 *\n1.0 2.0\n3.0 4.0", "rounded" },
  { "zero-denominator", "1 2 3\n1 1/0 3\n1 2 3", "“1/0”" },
  { "smallest-integer", "-9223372036854775808", "too big" },
  { "no-common-denominator", "9223372036854775807 1/2\n1 1", "64 bits" },
  { "slip-as-title", "7* 12 1\n" ROWS, "“7*”" },
  { "row-as-title", "Top: 1 5 3\n" ROWS, "as wide as the square" },
  { "row-as-footer", ROWS "\n1 x 3", "as wide as the square" },
  { "slip-after-row", "8 1 6\n3 5 7 1O\n4 9 2", "“1O”" },
  { "slip-in-second", ROWS "\n\n2* 7* 6*\n9* 5* 1*\n4* 3* 8*", "Line 5, column 1: “2*”" },
  { "word-in-row", "8,1,6\n3,five,7\n4,9,2", "Line 2, column 2: “five”" },
  { "second-is-short", ROWS "\n\n2 7 6\n9 5\n4 3 8", "Line 6, column 3" },
  { "second-list-is-short", "[{\"square\": [[1,2],[3,4]]}, {\"square\": [[1,2],[3]]}]", "short" },
  { "extra-row", ROWS "\n1 9 3", "4 × 3" },
  { "lone-number-inside", "8 1 6\n3\n3 5 7\n4 9 2", "Line 2" },
  { "json-with-a-column-more", "[[8,1,6,15],[3,5,7,15],[4,9,2,15]]", "3 × 4" },
  { "short-row-with-order", "8,1,6\n3,5\n4,9,2", "row 2 is short", NULL, 3 },
  { "short-row-with-commas", "8,1,6,\n3,5,\n4,9,2,", "row 2 is short" },
  { "digit-rows", "816\n357\n492", "run together" },
  { "blanks-as-spaces", "8   6\n  5\n4   2", "Write “_”" },
  { "cut-nine", "47 58 69 80 1 12 23 34 45\n57 68 79 9 11 22 33 44 46", "2 × 9" },
  { "html-broken-cell", "<table><tr><td>1<br>2<td>2<tr><td>3<td>4</table>", "“1 2”" },
  { "html-cut", "<table><tr><td>1<td>2<tr><td>3<td>4", "cut off" },
  { "latex-root", "\\begin{matrix}\\sqrt{4}&2\\\\3&4\\end{matrix}", "\\sqrt{4}" },
  { "latex-sum-in-fraction", "\\begin{matrix}\\frac{1+1}{2}&2\\\\3&4\\end{matrix}", "\\frac" },
  { "latex-cut", "\\begin{matrix}1&2\\\\3&4", "never ends" },
  { "transposed", "A = " MATLAB "';", "Line 1: “'” may change the matrix" },
  { "negated", "-" MATLAB, "“-”" },
  { "negated-with-a-space", "- " MATLAB, "“-”" },
  { "doubled", "2*" MATLAB, "“2*”" },
  { "doubled-on-the-line-above", "a = 2 *\n" LISTS, "Line 1: “2 *”" },
  { "factor-above-plain-rows", "2 *\n" ROWS, "Line 1 has an operator" },
  { "named-factor-above-a-gap", "A = 1/2 ×\n\n" ROWS, "Line 1 has an operator" },
  { "term-under-plain-rows", ROWS "\n+ 10", "Line 4 has an operator" },
  { "circled-values", "⑧ ① ⑥\n③ ⑤ ⑦\n④ ⑨ ②", "Line 1: a circled number may be" },
  { "one-value-circled", "8 1 6\n3 ⑤ 7\n4 9 2", "Line 2, column 2: a circled number may be" },
  { "unsigned-brackets-in-lists", "[[(1),2],[3,4]]", "“(1)” is not a number" },
  { "slip-under-a-name", "Ann\n" ROWS "\n\nBob\n2 7 6\n9 5 l\n4 3 8", "This is under “Bob”." },
  { "slip-in-a-pupils-line", "Ann,8,1,6,3,5,7,4,9,2\nBob,2,7,6,9,5,l,4,3,8", "Line 2, column 7: “l”" },
  { "short-line-of-a-pupil", "Ann,8,1,6,3,5,7,4,9,2\nBob,2,7,6,9,5,1,4,3", "Line 2: “Bob" },
  { "short-line-of-the-first-pupil", "Bob: 2 7 6 9 5 1 4 3\nAnn: 8 1 6 3 5 7 4 9 2", "Line 1: “Bob" },
  { "doubled-by-a-space", "2 {{8,1,6},{3,5,7},{4,9,2}}", "“2”" },
  { "halved", MATLAB " / 2", "“/ 2”" },
  { "added", MATLAB "+" MATLAB, "“+[8”" },
  { "one-row-negated", "[[8,1,6],-[3,5,7],[4,9,2]]", "“-”" },
  { "numpy-transposed", "np.array(" LISTS ", dtype=int).T", "“.T”" },
  { "numpy-flipped", "print(np.flipud(np.array(" LISTS ")))", "“flipud”" },
  { "reshaped-by-columns", "reshape([8 1 6 3 5 7 4 9 2], 3, 3)", "“reshape”" },
  { "reversed", LISTS "[::-1]", "“[::-1]”" },
  { "wolfram-transposed", "Transpose[{{8,1,6},{3,5,7},{4,9,2}}]", "“Transpose”" },
  { "tall-brackets", "2 × ⎡8 1 6⎤\n⎢3 5 7⎥\n⎣4 9 2⎦", "“2 ×”" },
  { "latex-halved", "\\[\nA = \\frac12\n" PMATRIX "\\]", "“\\frac12”" },
  { "latex-negated", "$-\\left(" PMATRIX "\\right)$", "“-”" },
  { "latex-doubled", "$2" PMATRIX "$", "“2”" },
  { "latex-transposed", "\\left[" PMATRIX "\\right]\n^T", "“^T”" },
  { "c-program", "#include <cstdio>\nint a[2][2] = {{0, 1}, {1, 0}};", "This is a program" },
  { "python-program", "n = int(input())\nprint('<table>', [1, 2, 3, 4])", "This is a program" },
  { "other-code", "begin\nread n\nif n then\nwrite n\nend\nend\nreturn\n0\nend", "no row of numbers" },
  { "svg", "<?xml version=\"1.0\"?>\n<svg>\n<use transform=\"matrix(\n1\n)\"/></svg>", "a picture" },
  { "pdf", "%PDF-1.5\n4 0 obj", "a PDF" },
  { "four-between-spaces", "8 1 6  2 7 6\n3 5 7  9 5 1\n4 9 2  4 3 8\n\n2 7 6  8 1 6\n9 5 1  3 5 7\n4 3 8  4 9 2", "side by side" },
  { "labelled-rows-are-no-titles", "A: 8 1 6\n\nB: 3 5 7\n\nC: 4 9\n\n" ROWS, "Line" },
  { "summed-row-is-no-title", "8 _ | row sum: 8\n\n" ROWS, "Line 1" },
  { "label-never-ends", "8,1,6,\"top\n3,5,7\n4,9,2", "Line 1: a quotation mark opens" },
  { "two-sizes-side-by-side", "8,1,6,,16,3,2,13\n3,5,7,,5,10,11,8\n4,9,2,,9,6,7,12\n,,,,4,15,14,1", "side by side" },
  { "stacked-side-by-side", "8,1,6,,2,7,6\n3,5,7,,9,5,1\n4,9,2,,4,3,8\n8,1,6,,2,7,6\n3,5,7,,9,5,1\n4,9,2,,4,3,8\n,,,,,,", "side by side" },
  { "call-in-list", "[[sqrt(2), 1], [2, 3]]", "“sqrt(2)”" },
};

/* The result is each square's caption, or "-". */
#define LINE ",8,1,6,3,5,7,4,9,2\n"
static const Case captions[] = {
  { "above", "Ann\n" ROWS "\nBob\n" ROWS, "Ann ; Bob" },
  { "above-with-a-footer", "Ann\n" ROWS "\n\nBob\n" ROWS "\nThanks", "Ann ; Bob" },
  { "above-with-remarks", "Ann\n" ROWS "\nGood\nBob\n" ROWS "\nGood", "Ann ; Bob" },
  { "headings-with-a-footer", "# Ann\n\n" ROWS "\n\n# Bob\n\n" ROWS "\n\nThanks", "Ann ; Bob" },
  { "under", ROWS "\nAnn\n" ROWS "\nBob", "- ; -" },
  { "under-gaps", ROWS "\n\nAnn\n\n" ROWS "\n\nBob", "- ; -" },
  { "under-in-two-lines", ROWS "\nLee\nAnn\n" ROWS "\nWu\nBob", "- ; -" },
  { "under-in-csv", "8,1,6\n3,5,7\n4,9,2\nAnn,,\n,,\n8,1,6\n3,5,7\n4,9,2", "- ; -" },
  { "lines", "Name,a,b,c,d,e,f,g,h,i\nAnn" LINE "Bob" LINE "Cat" LINE, "Ann ; Bob ; Cat" },
  { "lines-under-numbers", "Name,1,2,3,4,5,6,7,8,9\nAnn" LINE "Bob" LINE, "Ann ; Bob" },
  { "lines-with-two-names", "1,Ann,Lee" LINE "2,Ann,Wu" LINE, "1 Ann Lee ; 2 Ann Wu" },
  { "lines-with-blanks", "Ann" LINE "Bob,,1,6,3,5,7,4,9,\nCat,,,,,,,,,\nDi" LINE, "Ann ; Bob ; Di" },
  { "lines-mostly-wrong", "Ann,1,2,3,4,5,6,7,8,9\nBob,9,8,7,6,5,4,3,2,1\nCy" LINE, "Ann ; Bob ; Cy" },
  { "nine-lines", "Al" LINE "Bo" LINE "Cy" LINE "Di" LINE "Ed" LINE "Fay" LINE "Gus" LINE "Hal" LINE "Ivy" LINE, "Al ; Bo ; Cy ; Di ; Ed ; Fay ; Gus ; Hal ; Ivy" },
  { "lines-after-labels", "Ann: 8 1 6 3 5 7 4 9 2\nBob: 2 7 6 9 5 1 4 3 8", "Ann ; Bob" },
  { "lines-under-names", "Ann\nAnswer: 8 1 6 3 5 7 4 9 2\nBob\nAnswer: 2 7 6 9 5 1 4 3 8", "Ann ; Bob" },
};
/* clang-format on */

static MsCollection *
read_text (const char *text, gsize length, MsReadHints hints, GStrv *notes, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, length);

  return ms_read_bytes (bytes, hints, notes, NULL, error);
}

static void
assert_reads (const Case *reading, const char *text, gsize length)
{
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) notes = NULL;
  g_autoptr (MsCollection) squares =
      read_text (text, length, (MsReadHints){ reading->order, reading->read_as }, &notes, &error);
  g_autofree char *shown = NULL;
  g_autofree char *all_notes = NULL;

  g_assert_no_error (error);
  shown = ms_test_collection_to_string (squares);
  all_notes = g_strjoinv ("\n", notes);
  g_assert_cmpstr (shown, ==, reading->result);
  if (reading->note == NULL || strstr (all_notes, reading->note) == NULL)
    g_assert_cmpstr (all_notes, ==, reading->note != NULL ? reading->note : "");
}

/* As it stands, then as Windows saves it. */
static void
test_reading (gconstpointer data)
{
  const Case *reading = data;
  g_autoptr (GString) windows = g_string_new (reading->text);
  g_autofree char *wide = NULL;
  gsize wide_length;

  assert_reads (reading, reading->text, strlen (reading->text));
  if (!g_utf8_validate (reading->text, -1, NULL))
    return;

  g_string_replace (windows, "\n", "\r\n", 0);
  g_string_prepend (windows, "\uFEFF");
  assert_reads (reading, windows->str, windows->len);

  wide = g_convert (windows->str, -1, "UTF-16BE", "UTF-8", NULL, &wide_length, NULL);
  assert_reads (reading, wide, wide_length);
}

static void
test_refusal (gconstpointer data)
{
  const Case *refusal = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (MsCollection) squares = read_text (refusal->text, strlen (refusal->text),
                                                (MsReadHints){ refusal->order }, NULL, &error);

  g_assert_null (squares);
  if (strstr (error->message, refusal->result) == NULL)
    g_assert_cmpstr (error->message, ==, refusal->result);
}

static void
test_captions (gconstpointer data)
{
  const Case *expected = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (MsCollection) squares =
      read_text (expected->text, strlen (expected->text), MS_READ_NO_HINTS, NULL, &error);
  g_autoptr (GString) shown = g_string_new (NULL);

  g_assert_no_error (error);
  for (int i = 0; i < ms_collection_get_length (squares); i++)
    {
      const char *caption = ms_collection_get_caption (squares, i);

      g_string_append_printf (shown, "%s%s", i > 0 ? " ; " : "", caption != NULL ? caption : "-");
    }
  g_assert_cmpstr (shown->str, ==, expected->result);
}

static void
test_text_around (void)
{
  static const char text[] = "Class 3\nMonday\n\nFirst\n" ROWS "\nSum: 15\n\n"
                             "Second\n幻和为15\n" ROWS "\n\nMagic sum = 15\n";
  g_autoptr (MsCollection) squares = read_text (text, strlen (text), MS_READ_NO_HINTS, NULL, NULL);

  g_assert_cmpstr (ms_collection_get_text (squares, 1, MS_TEXT_HEADING), ==, "Class 3\nMonday\n");
  g_assert_cmpstr (ms_collection_get_text (squares, 0, MS_TEXT_ABOVE), ==,
                   "Class 3\nMonday\nFirst\n");
  g_assert_cmpstr (ms_collection_get_text (squares, 0, MS_TEXT_BELOW), ==, "Sum: 15\n");
  g_assert_cmpstr (ms_collection_get_text (squares, 1, MS_TEXT_ABOVE), ==, "Second\n幻和为15\n");
  g_assert_cmpstr (ms_collection_get_text (squares, 1, MS_TEXT_BELOW), ==, "Magic sum = 15\n");
}

/* Long runs of one width are read several numbers at a time, and anything may interrupt them. */
static void
test_long_rows (void)
{
  static const char *const separators[] = { " ", ",", ", ", "\t" };
  const int order = 45;

  for (int width = 1, least = 1; width <= 9; least *= width++ < 9 ? 10 : 1)
    for (gsize k = 0; k < G_N_ELEMENTS (separators); k++)
      {
        g_autoptr (GRand) random = g_rand_new_with_seed (width);
        g_autoptr (GString) text = g_string_new (NULL);
        g_autofree int *cells = g_new (int, (gsize) order *order);
        g_autoptr (MsCollection) squares = NULL;

        for (int i = 0; i < order * order; i++)
          {
            cells[i] = g_rand_int_range (random, least, 10 * least);
            if (i / order == i % order)
              cells[i] = i % 3 == 0 ? -cells[i] : cells[i] / 10;
            g_string_append_printf (text, "%d%s", cells[i],
                                    (i + 1) % order == 0 ? "\n" : separators[k]);
          }
        squares = read_text (text->str, text->len, MS_READ_NO_HINTS, NULL, NULL);
        g_assert_nonnull (squares);
        for (int i = 0; i < order * order; i++)
          g_assert_cmpint (
              ms_square_get (ms_collection_get_square (squares, 0), i / order, i % order), ==,
              cells[i]);
      }
}

static void
test_cancelled (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GBytes) bytes = g_bytes_new_static (THREE, strlen (THREE));
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (
      ms_read_bytes (bytes, MS_READ_NO_HINTS, NULL, &(MsMonitor){ cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  MS_TEST_ADD_TABLE ("/reader/reads", readings, test_reading);
  MS_TEST_ADD_TABLE ("/reader/refuses", refusals, test_refusal);
  MS_TEST_ADD_TABLE ("/reader/captions", captions, test_captions);
  g_test_add_func ("/reader/text-around", test_text_around);
  g_test_add_func ("/reader/long-rows", test_long_rows);
  g_test_add_func ("/reader/cancelled", test_cancelled);
  return g_test_run ();
}
