/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "judge/ms-judge.h"

/* A judgement for scripts; docs/command-line.md lists the members. */
char *ms_judgement_to_json (const MsJudgement *judgement);
