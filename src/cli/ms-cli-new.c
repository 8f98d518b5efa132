/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The command "new": a square made to order. */

#include <glib/gi18n.h>

#include "cli/ms-cli-output.h"
#include "cli/ms-cli.h"
#include "core/ms-error.h"
#include "core/ms-order.h"
#include "solve/custom/ms-birthday.h"
#include "solve/custom/ms-custom-square.h"

static gboolean
finish_request (MsCustomSquareRequest *request, const char *order, GError **error)
{
  if ((request->birthday != NULL) + (request->sum != NULL) + (request->famous != NULL) != 1)
    return ms_error_invalid (error, _ ("Give one of --birthday, --sum and --famous."));
  if (order != NULL && request->sum == NULL)
    return ms_error_invalid (error, _ ("Only --sum takes an order."));
  return order == NULL || ms_order_parse (order, &request->order, error);
}

MsExitCode
ms_cli_new (MsCliParser *parser, GError **error)
{
  MsCustomSquareRequest request = { .order = MS_BIRTHDAY_ORDER };
  g_auto (MsCustomSquare) made = { NULL };
  MsCliOutput output;
  int famous = -1;
  MsExitCode code;

  ms_cli_add_text (parser, "birthday", &request.birthday, _ ("DATE"),
                   _ ("Put this date, such as 1887-12-22 or 22.12.1887, in the top row"));
  ms_cli_add_text (parser, "sum", &request.sum, "S",
                   _ ("Make every line add up to this; N is 4 unless it is given"));
  ms_cli_add_choice (parser, "famous", &famous, ms_famous_get_id, _ ("Write a famous square"));
  ms_cli_add_text (parser, "title", &request.title, _ ("TEXT"),
                   _ ("Print this above it on a page"));
  ms_cli_output_add_options (&output, parser);
  if (!ms_cli_parse (parser, &code, error))
    return code;

  request.famous = famous >= 0 ? ms_famous_nth (famous) : NULL;
  if (!ms_cli_output_check_options (&output, error) ||
      !finish_request (&request, ms_cli_get_operand (parser), error) ||
      !ms_custom_square_make (&made, &request, NULL, error))
    return MS_EXIT_ERROR;

  if (made.note != NULL)
    ms_cli_note (made.note);
  output.title = made.title;
  return ms_cli_output_write_square (&output, made.square, NULL, error);
}
