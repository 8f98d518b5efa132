/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* NOIP | AtCoder, as the property "atcoder". */
#define MS_TYPE_CONTEST_SWITCH (ms_contest_switch_get_type ())
G_DECLARE_FINAL_TYPE (MsContestSwitch, ms_contest_switch, MS, CONTEST_SWITCH, GtkBox)
