/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "check/ms-verdict.h"

/* A verdict for scripts; docs/command-line.md lists the members. */
char *ms_report_to_json (const MsVerdict *verdict, const char *const *notes);
