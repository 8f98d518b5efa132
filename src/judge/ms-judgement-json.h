/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "judge/ms-marks.h"

/* For scripts; docs/testing-programs.md lists the members. */
char *ms_judgement_to_json (const MsJudgement *judgement);
char *ms_marks_to_json (const GPtrArray *marks);
