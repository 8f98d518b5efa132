/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "read/ms-transcript.h"

/* Settles whether each "1,234" was a thousand or one, now that all of @transcript's numbers are
 * known. */
void ms_doubts_settle (MsTranscript *transcript);
