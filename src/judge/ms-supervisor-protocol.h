/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <stdbool.h>
#include <stdint.h>

/* What we and the supervisor say to each other, on the socket that is its standard input. It sends
 * one byte when it is ready, and then a reply for each request. */

/* The supervisor holds this descriptor open until nothing of a program is left. */
#define MS_SUPERVISOR_LIFELINE 3

#define MS_SUPERVISOR_ERRORS_KEPT (64 << 10)

/* How much longer than its processor time a program may spend asleep. */
#define MS_SUPERVISOR_SLEEP_FACTOR 3

typedef struct
{
  int64_t time;   /* of the processor, in microseconds */
  int64_t memory; /* resident, in bytes as are the rest */
  int64_t stack;
  int64_t file_size;
  int64_t output_size;
} MsLimits;

typedef enum
{
  MS_ENDING_EXITED,
  MS_ENDING_SIGNALLED,
  MS_ENDING_TIME_LIMIT,
  MS_ENDING_SLEEP_LIMIT,
  MS_ENDING_MEMORY_LIMIT,
  MS_ENDING_OUTPUT_LIMIT,
} MsEnding;

/* Strings follow, each with its NUL: the folder, the input, the arguments and the environment. */
typedef struct
{
  MsLimits limits;
  int time_signal; /* sent first at the time limit, or 0 */
  bool merges_errors;
  uint32_t n_arguments;
  uint32_t n_variables;
  uint32_t strings_size;
} MsSupervisorRequest;

/* The output follows, and then the end of standard error. */
typedef struct
{
  int start_error; /* an errno, or 0 */
  MsEnding ending;
  int code; /* the exit status or the signal */
  uint32_t output_size;
  uint32_t errors_size;
} MsSupervisorReply;
