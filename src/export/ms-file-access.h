/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* Ask for these to get the information that the function below takes. */
#define MS_FILE_ACCESS_ATTRIBUTES "unix::mode,unix::uid,unix::gid"

/* Gives @copy, a new file that only its owner can read, the owner, group, mode, access control list
 * and extended attributes of @original. What cannot be carried over leaves @copy more private than
 * @original, and never less. */
void ms_file_access_copy (GFile *original, GFileInfo *info, GFile *copy);
