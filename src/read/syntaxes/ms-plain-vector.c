/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/syntaxes/ms-plain-vector.h"

#ifdef __x86_64__

#include <immintrin.h>

#include "read/ms-line-source.h"

#define LANES 4
#define LANE_DIGITS 8
#define PAIR_BYTES (2 * LANE_DIGITS)
#define ZERO_BYTE 0x80
#define AVX2 __attribute__ ((target ("avx2")))

G_STATIC_ASSERT (MS_LINE_PADDING >= 2 * PAIR_BYTES);

/* For the bytes of two numbers. */
typedef struct
{
  guchar least[PAIR_BYTES];
  guchar range[PAIR_BYTES];
  guchar source[PAIR_BYTES]; /* of each digit, once the numbers have zeros before them */
} Pair;

static Pair
describe_pair (MsPlainForm form)
{
  int stride = form.width + 1 + form.spaces;
  Pair pair = { 0 };

  memset (pair.range, G_MAXUINT8, PAIR_BYTES);
  memset (pair.source, ZERO_BYTE, PAIR_BYTES);
  for (int number = 0; number < 2; number++)
    for (int i = 0, byte = number * stride; i < stride; i++, byte++)
      {
        pair.least[byte] = i < form.width ? '0' : i == form.width ? form.separator : ' ';
        pair.range[byte] = i < form.width ? 9 : 0;
        if (i < form.width)
          pair.source[(number + 1) * LANE_DIGITS - form.width + i] = byte;
      }
  return pair;
}

static inline AVX2 __m256i
load_twice (const guchar *bytes)
{
  return _mm256_broadcastsi128_si256 (_mm_loadu_si128 ((const void *) bytes));
}

/* Neighbouring digits join into pairs, those into fours, and those into one number. */
static inline AVX2 __m128i
join (__m256i digits)
{
  __m256i twos = _mm256_maddubs_epi16 (digits, _mm256_set1_epi16 (0x100 + 10));
  __m256i fours = _mm256_madd_epi16 (twos, _mm256_set1_epi32 (0x10000 + 100));

  return _mm_madd_epi16 (
      _mm_packus_epi32 (_mm256_castsi256_si128 (fours), _mm256_extracti128_si256 (fours, 1)),
      _mm_set1_epi32 (0x10000 + 10000));
}

static AVX2 int
read_with_avx2 (const char **text, MsPlainForm form, gint32 *values, int room)
{
  gsize pair_length = 2 * (gsize) (form.width + 1 + form.spaces);
  Pair pair = describe_pair (form);
  __m256i least = load_twice (pair.least);
  __m256i range = load_twice (pair.range);
  __m256i source = load_twice (pair.source);
  const char *next = *text;
  int count;

  for (count = 0; count + LANES <= room; count += LANES, next += 2 * pair_length)
    {
      __m256i bytes = _mm256_sub_epi8 (
          _mm256_loadu2_m128i ((const void *) (next + pair_length), (const void *) next), least);
      __m256i excess = _mm256_subs_epu8 (bytes, range);

      if (!_mm256_testz_si256 (excess, excess))
        break;
      _mm_storeu_si128 ((void *) (values + count), join (_mm256_shuffle_epi8 (bytes, source)));
    }
  *text = next;
  return count;
}

#endif

int
ms_plain_vector_read (const char **text, MsPlainForm form, gint32 *values, int room)
{
#ifdef __x86_64__
  if (form.width + 1 + form.spaces <= LANE_DIGITS && __builtin_cpu_supports ("avx2"))
    return read_with_avx2 (text, form, values, room);
#endif
  return 0;
}
