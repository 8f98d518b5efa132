/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/check/ms-completer.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "core/ms-field.h"
#include "core/ms-sentences.h"
#include "model/ms-object.h"
#include "solve/ms-random.h"

#define TIME_LIMIT ((gint64) 60 * G_USEC_PER_SEC)
#define COUNTING_LIMIT (10 * TIME_LIMIT)

struct _MsCompleter
{
  GObject parent_instance;

  char *numbers;
  char *sum;
  MsRequirements requirements;
  gboolean no_diagonals;
  gboolean products;
  gboolean text_multiplies;
  gboolean text_waives_diagonals;
  MsNumeral text_sum;    /* of a puzzle; its denominator is 0 if there is none */
  MsCollection *squares; /* with the text around the one in hand */
  int index;
  MsTask *task;
  GPtrArray *made; /* each MsCompletion that filled something, since undo can bring any back */
};

G_DEFINE_FINAL_TYPE (MsCompleter, ms_completer, G_TYPE_OBJECT)

enum
{
  PROP_NUMBERS = 1,
  PROP_SUM,
  PROP_NO_DIAGONALS,
  PROP_PRODUCTS,
  PROP_FIRST_REQUIREMENT,
  N_PROPS = PROP_FIRST_REQUIREMENT + MS_N_REQUIREMENTS,
};

static GParamSpec *properties[N_PROPS];
static guint finished_signal;

typedef struct
{
  MsSquare *square;
  MsNumbers *numbers;
  MsNumeral sum; /* its denominator is 0 if there is none */
  MsCompleterGoal goal;
  MsRequirements requirements;
  MsRules rules;
  MsStatement *statement; /* or NULL */
  MsSquare *other_than;   /* or NULL */
  MsCompletion *result;
} Search;

static void
search_free (gpointer data)
{
  Search *search = data;

  ms_square_unref (search->square);
  g_clear_pointer (&search->other_than, ms_square_unref);
  g_clear_pointer (&search->numbers, ms_numbers_free);
  g_clear_pointer (&search->statement, ms_statement_free);
  g_clear_pointer (&search->result, ms_completion_free);
  g_free (search);
}

static const MsCompletion *
find_made (MsCompleter *self, const MsSquare *square)
{
  for (guint i = 0; i < self->made->len; i++)
    if (((MsCompletion *) self->made->pdata[i])->square == square)
      return self->made->pdata[i];
  return NULL;
}

static gboolean
complete (gpointer state, const MsMonitor *monitor, GError **error)
{
  Search *search = state;
  MsCompletionRequest request = {
    search->square,         search->numbers, search->sum.denominator != 0 ? &search->sum : NULL,
    ms_random_pick_seed (), TIME_LIMIT,      search->requirements,
    search->other_than,     search->rules,   search->statement
  };

  if (search->goal == MS_COMPLETER_FIND)
    search->result = ms_completion_find (&request, monitor, error);
  else
    {
      /* It shows its progress, and can be cancelled. */
      request.time_limit = COUNTING_LIMIT;
      request.other_than = NULL;
      search->result = ms_completion_list (&request, FALSE, NULL, NULL, monitor, error);
    }
  return search->result != NULL;
}

static void
on_completed (gpointer owner, gpointer state, const GError *error)
{
  MsCompleter *self = owner;
  Search *search = state;
  MsCompletion *result = search->result;
  g_autoptr (GError) with_advice = NULL;
  MsNumberText count;

  if (result != NULL && search->goal == MS_COMPLETER_COUNT)
    {
      g_clear_pointer (&result->square, ms_square_unref);
      if (result->exists != MS_ANSWER_UNKNOWN)
        g_ptr_array_insert (
            result->report, 0,
            g_strdup_printf (_ ("Completions: %s."), ms_number_format (result->count, 1, &count)));
    }
  /* The text spoke only of rows and columns, so the verdict must too. */
  if (result != NULL && (result->rules & ~search->rules & MS_RULE_NO_DIAGONALS) != 0)
    {
      self->text_waives_diagonals = TRUE;
      g_object_set (self, "no-diagonals", TRUE, NULL);
    }
  if (g_error_matches (error, MS_ERROR, MS_ERROR_INVALID) && search->statement != NULL &&
      (search->statement->unclear != NULL || search->statement->run != NULL))
    {
      g_autofree char *message = ms_sentences_join (
          error->message, _ ("The arrow beside Complete takes a sum and numbers."));

      error = with_advice = g_error_new_literal (error->domain, error->code, message);
    }
  if (result != NULL && result->square != NULL && ms_square_has_blanks (result->givens))
    g_ptr_array_add (self->made, g_steal_pointer (&search->result));
  g_signal_emit (self, finished_signal, 0, result, error);
}

static char **
get_field (MsCompleter *self, guint id)
{
  return id == PROP_NUMBERS ? &self->numbers : &self->sum;
}

static gboolean *
get_rule (MsCompleter *self, guint id)
{
  return id == PROP_PRODUCTS ? &self->products : &self->no_diagonals;
}

static void
ms_completer_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  MsCompleter *self = MS_COMPLETER (object);

  if (id >= PROP_FIRST_REQUIREMENT)
    g_value_set_boolean (value, (self->requirements & 1U << (id - PROP_FIRST_REQUIREMENT)) != 0);
  else if (id >= PROP_NO_DIAGONALS)
    g_value_set_boolean (value, *get_rule (self, id));
  else
    g_value_set_string (value, *get_field (self, id));
}

static void
ms_completer_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  MsCompleter *self = MS_COMPLETER (object);

  if (id < PROP_NO_DIAGONALS)
    ms_object_set_text (object, spec, get_field (self, id), g_value_get_string (value));
  else if (id < PROP_FIRST_REQUIREMENT)
    ms_object_set_flag (object, spec, get_rule (self, id), g_value_get_boolean (value));
  else if (g_value_get_boolean (value))
    self->requirements |= 1U << (id - PROP_FIRST_REQUIREMENT);
  else
    self->requirements &= ~(1U << (id - PROP_FIRST_REQUIREMENT));
}

static void
ms_completer_finalize (GObject *object)
{
  MsCompleter *self = MS_COMPLETER (object);

  ms_completer_stop (self);
  g_ptr_array_unref (self->made);
  g_clear_pointer (&self->squares, ms_collection_unref);
  g_free (self->numbers);
  g_free (self->sum);
  G_OBJECT_CLASS (ms_completer_parent_class)->finalize (object);
}

static void
ms_completer_class_init (MsCompleterClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ms_completer_get_property;
  object_class->set_property = ms_completer_set_property;
  object_class->finalize = ms_completer_finalize;

  properties[PROP_NUMBERS] = g_param_spec_string ("numbers", NULL, NULL, "", MS_PARAM_READ_WRITE);
  properties[PROP_SUM] = g_param_spec_string ("sum", NULL, NULL, "", MS_PARAM_READ_WRITE);
  properties[PROP_NO_DIAGONALS] =
      g_param_spec_boolean ("no-diagonals", NULL, NULL, FALSE, MS_PARAM_READ_WRITE);
  properties[PROP_PRODUCTS] =
      g_param_spec_boolean ("products", NULL, NULL, FALSE, MS_PARAM_READ_WRITE);
  for (int i = 0; i < MS_N_REQUIREMENTS; i++)
    properties[PROP_FIRST_REQUIREMENT + i] = g_param_spec_boolean (
        ms_requirement_get_id (i), NULL, NULL, FALSE, G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  finished_signal = g_signal_new ("finished", MS_TYPE_COMPLETER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_ERROR);
}

static void
ms_completer_init (MsCompleter *self)
{
  self->numbers = g_strdup ("");
  self->sum = g_strdup ("");
  self->made = g_ptr_array_new_with_free_func ((GDestroyNotify) ms_completion_free);
}

MsCompleter *
ms_completer_new (void)
{
  return g_object_new (MS_TYPE_COMPLETER, NULL);
}

/* The person's rule counts before that of the text, whose total was meant for its own. */
static MsStatement *
read_statement (MsCompleter *self)
{
  MsStatement *statement = ms_statement_read (self->squares, self->index);

  if (statement->multiplies && !self->products)
    statement->multiplies = statement->has_sum = FALSE;
  statement->waives_diagonals = FALSE;
  return statement;
}

MsTask *
ms_completer_start (MsCompleter *self, MsCompleterGoal goal, MsSquare *square, GError **error)
{
  g_return_val_if_fail (MS_IS_COMPLETER (self), NULL);

  static const MsTaskFuncs funcs = { complete, on_completed, search_free };
  Search search = { .goal = goal, .requirements = self->requirements };
  const MsCompletion *made = find_made (self, square);

  if (*self->sum != '\0' && !ms_field_parse_number (self->sum, &search.sum, error))
    return NULL;
  if (*self->numbers != '\0' && (search.numbers = ms_numbers_parse (self->numbers, error)) == NULL)
    return NULL;

  search.rules = ms_completer_get_rules (self);
  search.statement = self->squares != NULL ? read_statement (self) : NULL;
  search.other_than = made != NULL ? ms_square_ref (square) : NULL;
  search.square = ms_square_ref (made != NULL ? made->givens : square);
  ms_task_start (&self->task, goal == MS_COMPLETER_FIND ? _ ("Completing") : _ ("Counting"), &funcs,
                 g_memdup2 (&search, sizeof search), self);
  return self->task;
}

gboolean
ms_completer_made (MsCompleter *self, const MsSquare *square)
{
  g_return_val_if_fail (MS_IS_COMPLETER (self), FALSE);

  return find_made (self, square) != NULL;
}

MsSquare *
ms_completer_get_puzzle (MsCompleter *self, MsSquare *square)
{
  g_return_val_if_fail (MS_IS_COMPLETER (self), NULL);

  return ms_completer_made (self, square) ? find_made (self, square)->givens : square;
}

void
ms_completer_stop (MsCompleter *self)
{
  g_return_if_fail (MS_IS_COMPLETER (self));

  ms_task_abandon (&self->task);
}

void
ms_completer_turn_to (MsCompleter *self, MsCollection *squares, int index)
{
  g_autoptr (MsStatement) statement = NULL;

  g_return_if_fail (MS_IS_COMPLETER (self) && squares != NULL);

  ms_completer_stop (self);
  g_ptr_array_set_size (self->made, 0);
  g_clear_pointer (&self->squares, ms_collection_unref);
  self->squares = ms_collection_ref (squares);
  self->index = index;

  statement = ms_statement_read (squares, index);
  self->text_sum = statement->has_sum && !statement->multiplies &&
                           ms_square_has_blanks (ms_collection_get_square (squares, index))
                       ? statement->sum
                       : (MsNumeral){ 0 };
  if (statement->multiplies || self->text_multiplies)
    g_object_set (self, "products", statement->multiplies, NULL);
  self->text_multiplies = statement->multiplies;
  if (statement->waives_diagonals || self->text_waives_diagonals)
    g_object_set (self, "no-diagonals", statement->waives_diagonals, NULL);
  self->text_waives_diagonals = statement->waives_diagonals;
}

MsRules
ms_completer_get_rules (MsCompleter *self)
{
  g_return_val_if_fail (MS_IS_COMPLETER (self), MS_RULES_USUAL);

  return (self->no_diagonals ? MS_RULE_NO_DIAGONALS : 0) | (self->products ? MS_RULE_PRODUCTS : 0);
}

MsNumeral
ms_completer_get_stated_sum (MsCompleter *self)
{
  g_return_val_if_fail (MS_IS_COMPLETER (self), (MsNumeral){ 0 });

  return *self->sum == '\0' && *self->numbers == '\0' ? self->text_sum : (MsNumeral){ 0 };
}

void
ms_completer_reset_options (MsCompleter *self)
{
  g_return_if_fail (MS_IS_COMPLETER (self));

  g_object_set (self, "numbers", "", "sum", "", "no-diagonals", FALSE, "products", FALSE, NULL);
  for (int i = 0; i < MS_N_REQUIREMENTS; i++)
    g_object_set (self, ms_requirement_get_id (i), FALSE, NULL);
}

gboolean
ms_completer_filled (MsCompleter *self, const MsSquare *square, MsCell cell)
{
  g_return_val_if_fail (MS_IS_COMPLETER (self), FALSE);

  const MsCompletion *made = find_made (self, square);
  MsNumeral now, then;

  if (made == NULL && self->made->len > 0)
    made = self->made->pdata[self->made->len - 1];
  if (made == NULL || ms_square_get (made->givens, cell.row, cell.column) != MS_BLANK)
    return FALSE;
  now = ms_square_get_numeral (square, cell.row, cell.column);
  then = ms_square_get_numeral (made->square, cell.row, cell.column);
  return now.numerator == then.numerator && now.denominator == then.denominator &&
         now.expression == then.expression;
}

const MsCompletion *
ms_completer_get_completion (MsCompleter *self, const MsSquare *square)
{
  g_return_val_if_fail (MS_IS_COMPLETER (self), NULL);

  return find_made (self, square);
}
