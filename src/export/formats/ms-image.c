/* SPDX-License-Identifier: GPL-3.0-or-later */

/* PDF, SVG and PNG. A PDF has pages; the other two are cut to the square, or hold a worksheet's one
 * page. */

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <math.h>

#include "core/ms-error.h"
#include "export/ms-export.h"
#include "render/ms-picture.h"

#define FONT_POINTS 14
#define BORDER_POINTS 8
#define PIXELS_PER_POINT 2
/* Cairo would go on to 32,767, which takes 4 GiB. */
#define LARGEST_PICTURE_SIDE 4096
#define SMALLEST_PICTURE_SIDE 1024
#define SIZE_ESTIMATE 100000

typedef struct
{
  GOutputStream *stream;
  const MsMonitor *monitor;
  GError *error;
} Sink;

static cairo_status_t
write_to_sink (void *closure, const unsigned char *data, unsigned int length)
{
  Sink *sink = closure;

  if (sink->error == NULL && ms_monitor_report (sink->monitor, 1, &sink->error))
    g_output_stream_write_all (sink->stream, data, length, NULL,
                               ms_monitor_get_cancellable (sink->monitor), &sink->error);
  return sink->error == NULL ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

static gboolean
conclude (Sink *sink, cairo_status_t status, GError **error)
{
  if (sink->error != NULL)
    g_propagate_error (error, sink->error);
  else if (status != CAIRO_STATUS_SUCCESS)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, cairo_status_to_string (status));
  return sink->error == NULL && status == CAIRO_STATUS_SUCCESS;
}

/* A write error shows only once the surface is finished. */
static gboolean
finish (cairo_surface_t *surface, Sink *sink, GError **error)
{
  cairo_surface_finish (surface);
  return conclude (sink, cairo_surface_status (surface), error);
}

static MsPagination
crop (const MsExport *export)
{
  MsPagination pagination = ms_export_get_pagination (export);

  if (pagination.worksheet == NULL)
    {
      double cell = ms_drawing_get_cell_size (&pagination.drawing, FONT_POINTS);

      pagination.paper.width =
          ceil (cell * ms_drawing_get_width (&pagination.drawing)) + 2 * BORDER_POINTS;
      pagination.paper.height =
          ceil (cell * ms_drawing_get_height (&pagination.drawing)) + 2 * BORDER_POINTS;
    }
  return pagination;
}

static void
paint (const MsPagination *pagination, cairo_surface_t *surface, double scale, gboolean as_page)
{
  g_autoptr (cairo_t) cr = cairo_create (surface);

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_scale (cr, scale, scale);
  if (as_page || pagination->worksheet != NULL)
    {
      ms_pagination_paint_page (pagination, cr, 0);
      return;
    }
  cairo_translate (cr, BORDER_POINTS, BORDER_POINTS);
  ms_drawing_paint (&pagination->drawing, cr,
                    ms_drawing_get_cell_size (&pagination->drawing, FONT_POINTS));
}

static gboolean
check_pdf (const MsExport *export, GError **error)
{
  MsPagination pagination = ms_export_get_pagination (export);

  return ms_pagination_check (&pagination, error);
}

static gboolean
check_png (const MsExport *export, GError **error)
{
  MsPagination pagination = ms_export_get_pagination (export);

  if (export->worksheet != NULL && !ms_pagination_check (&pagination, error))
    return FALSE;
  return ms_pagination_count_pages (&pagination) == 1 ||
         ms_error_too_large (error,
                             _ ("This worksheet has %d pages, and an image holds one. Use PDF."),
                             ms_pagination_count_pages (&pagination));
}

static gboolean
check_svg (const MsExport *export, GError **error)
{
  return check_png (export, error) && check_pdf (export, error);
}

static char *
advise (const MsExport *export)
{
  MsPagination pagination = ms_export_get_pagination (export);

  return g_strdup (ms_pagination_get_warning (&pagination));
}

static guint64
measure (const MsExport *export)
{
  return SIZE_ESTIMATE;
}

static gboolean
write_pdf (const MsExport *export, GOutputStream *stream, const MsMonitor *monitor, GError **error)
{
  MsPagination pagination = ms_export_get_pagination (export);
  Sink sink = { stream, monitor };
  g_autoptr (cairo_surface_t) surface = cairo_pdf_surface_create_for_stream (
      write_to_sink, &sink, pagination.paper.width, pagination.paper.height);
  g_autoptr (cairo_t) cr = cairo_create (surface);
  int n_pages = ms_pagination_count_pages (&pagination);

  for (int page = 0; page < n_pages && sink.error == NULL; page++)
    {
      ms_pagination_paint_page (&pagination, cr, page);
      cairo_show_page (cr);
    }
  return finish (surface, &sink, error);
}

static gboolean
write_svg (const MsExport *export, GOutputStream *stream, const MsMonitor *monitor, GError **error)
{
  MsPagination pagination = crop (export);
  Sink sink = { stream, monitor };
  g_autoptr (cairo_surface_t) surface = cairo_svg_surface_create_for_stream (
      write_to_sink, &sink, pagination.paper.width, pagination.paper.height);

  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PT);
  paint (&pagination, surface, 1, FALSE);
  return finish (surface, &sink, error);
}

/* Whole pixels for each cell, where there is room for that. */
static cairo_surface_t *
render_picture (const MsSquare *square)
{
  g_autoptr (cairo_surface_t) picture = ms_picture_new (square, LARGEST_PICTURE_SIDE);
  int cells = cairo_image_surface_get_width (picture);
  int side = cells * (SMALLEST_PICTURE_SIDE / MAX (cells, 1) + 1);
  cairo_surface_t *enlarged;
  g_autoptr (cairo_t) cr = NULL;

  if (cells >= SMALLEST_PICTURE_SIDE)
    return g_steal_pointer (&picture);

  enlarged = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side, side);
  cr = cairo_create (enlarged);
  ms_picture_paint (picture, cr, side);
  return enlarged;
}

static cairo_surface_t *
render_digits (const MsExport *export)
{
  MsPagination pagination = crop (export);
  cairo_surface_t *surface = cairo_image_surface_create (
      CAIRO_FORMAT_RGB24, (int) (pagination.paper.width * PIXELS_PER_POINT),
      (int) (pagination.paper.height * PIXELS_PER_POINT));

  paint (&pagination, surface, PIXELS_PER_POINT, FALSE);
  return surface;
}

static gboolean
write_png (const MsExport *export, GOutputStream *stream, const MsMonitor *monitor, GError **error)
{
  g_autoptr (cairo_surface_t) surface =
      check_pdf (export, NULL) ? render_digits (export) : render_picture (export->square);
  Sink sink = { stream, monitor };

  return conclude (&sink, cairo_surface_write_to_png_stream (surface, write_to_sink, &sink), error);
}

cairo_surface_t *
ms_image_draw_thumbnail (const MsExport *export, int side)
{
  gboolean is_page = export->format == &ms_format_pdf;
  MsPagination pagination = is_page ? ms_export_get_pagination (export) : crop (export);
  double scale = side / MAX (pagination.paper.width, pagination.paper.height);
  cairo_surface_t *surface;

  if (!check_pdf (export, NULL))
    return ms_picture_new (export->square, side);

  surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) (pagination.paper.width * scale),
                                        (int) (pagination.paper.height * scale));
  paint (&pagination, surface, scale, is_page);
  return surface;
}

const MsFormat ms_format_pdf = {
  .id = "pdf",
  .name = N_ ("PDF"),
  .purpose = N_ ("A page to print"),
  .extension = "pdf",
  .group = MS_FORMAT_GROUP_PICTURES,
  .is_image = TRUE,
  .is_binary = TRUE,
  .check = check_pdf,
  .advise = advise,
  .measure = measure,
  .write = write_pdf,
};

const MsFormat ms_format_svg = {
  .id = "svg",
  .name = N_ ("SVG"),
  .purpose = N_ ("Sharp at any size"),
  .extension = "svg",
  .group = MS_FORMAT_GROUP_PICTURES,
  .is_image = TRUE,
  .check = check_svg,
  .advise = advise,
  .measure = measure,
  .write = write_svg,
};

const MsFormat ms_format_png = {
  .id = "png",
  .name = N_ ("PNG"),
  .purpose = N_ ("For slides and messages"),
  .extension = "png",
  .group = MS_FORMAT_GROUP_PICTURES,
  .is_image = TRUE,
  .is_binary = TRUE,
  .check = check_png,
  .advise = advise,
  .measure = measure,
  .write = write_png,
};
