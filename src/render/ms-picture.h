/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>

#include "core/ms-square.h"

/* The whole square as an image, each cell in the colour of its value and blanks clear. It has a
 * pixel for each cell, or evenly picked cells if that would make it wider than @largest_side. */
cairo_surface_t *ms_picture_new (const MsSquare *square, int largest_side);

/* Paints it at the origin, @side units wide, with crisp cells. */
void ms_picture_paint (cairo_surface_t *picture, cairo_t *cr, double side);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)
