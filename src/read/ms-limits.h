/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#define MS_READ_LARGEST_ORDER 10001
#define MS_READ_MOST_SQUARES 2000000
