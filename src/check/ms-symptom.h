/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-monitor.h"
#include "core/ms-square.h"

/* Faults of a program's array or loops, which spoil the Siamese square even when every rule is
 * right. */

/* Sets @symptom to an untranslated sentence on the fault that @square shows, or to NULL. Unless it
 * sets @clears_rules, a rule may be at fault all the same. @square is of odd order. Fails only if
 * cancelled. */
gboolean ms_symptom_find (const MsSquare *square,
                          const char **symptom,
                          gboolean *clears_rules,
                          const MsMonitor *monitor,
                          GError **error);
