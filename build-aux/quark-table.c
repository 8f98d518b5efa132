/* SPDX-License-Identifier: GPL-3.0-or-later */

/* GLib leaks its first table of quarks on purpose when it outgrows it, which a window with a few
 * dialogs does. No frame of that allocation can be named in a suppression, so a sanitized build
 * links this, and holds on to the table. */

#include <stddef.h>

#define FIRST_TABLE_SIZE (2048 * sizeof (char *))

__attribute__ ((visibility ("default"))) void __sanitizer_malloc_hook (const volatile void *block,
                                                                       size_t size);

/* GLib makes the table as it is loaded, before anything else of that size. */
void
__sanitizer_malloc_hook (const volatile void *block, size_t size)
{
  static const volatile void *volatile table;

  if (table == NULL && size == FIRST_TABLE_SIZE)
    table = block;
}
