/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/ms-test-memory.h"

#include <malloc.h>

#include "app/helpers/ms-widget.h"
#include "render/ms-picture.h"
#include "support/ms-test-widget.h"

/* Cairo keeps the glyphs of the last 256 fonts that were let go. */
#define DISPLACING_FONTS 300
/* A worker waits half of this for more work, before it can be stopped. */
#define WORKER_MILLISECONDS 1000

size_t __sanitizer_get_current_allocated_bytes (void) __attribute__ ((weak));

static void
count_down (gpointer count, GObject *widget)
{
  --*(int *) count;
}

static void
count_if_ours (GtkWidget *widget, gpointer count)
{
  if (!g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Ms") ||
      g_object_get_data (G_OBJECT (widget), "counted") != NULL)
    return;

  g_object_set_data (G_OBJECT (widget), "counted", count);
  ++*(int *) count;
  g_object_weak_ref (G_OBJECT (widget), count_down, count);
}

void
ms_test_count_our_widgets (gpointer root, int *count)
{
  ms_widget_visit (root, count_if_ours, count);
}

/* They are bounded, but hold megabytes and fill too slowly to wait for. Each thread has its own. */
static void
empty_font_caches (void)
{
  g_autoptr (cairo_surface_t) surface = cairo_image_surface_create (CAIRO_FORMAT_A8, 1, 1);
  g_autoptr (cairo_t) cr = cairo_create (surface);

  ms_test_run_for (WORKER_MILLISECONDS);
  g_thread_pool_stop_unused_threads ();
  pango_cairo_font_map_set_default (NULL);
  ms_test_run_for (WORKER_MILLISECONDS);
  for (int size = 1; size <= DISPLACING_FONTS; size++)
    {
      cairo_set_font_size (cr, size);
      cairo_get_scaled_font (cr);
    }
}

gsize
ms_test_measure_memory (void)
{
  empty_font_caches ();
  if (__sanitizer_get_current_allocated_bytes != NULL)
    return __sanitizer_get_current_allocated_bytes ();
  return mallinfo2 ().uordblks + mallinfo2 ().hblkhd;
}
