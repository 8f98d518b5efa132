/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Takes chance and the machine's speed out of a test of the model. Its tasks wait, its timers stand
 * still and its seeds count up, until the test says otherwise. */

/* Starts the seeds again. */
void ms_test_clock_reset (void);

/* Runs every task that waits, and those that follow from them, one after another. Work that goes on
 * and on is cancelled, always at the same point. */
void ms_test_clock_finish_work (void);

/* Only the oldest. FALSE if none waits. */
gboolean ms_test_clock_finish_task (void);

/* Fires every timer once. */
void ms_test_clock_tick (void);
