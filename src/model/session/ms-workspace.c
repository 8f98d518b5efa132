/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/session/ms-workspace.h"

#include <glib/gi18n.h>

#include "core/ms-order.h"
#include "model/ms-object.h"
#include "model/ms-settings.h"
#include "model/session/ms-own-puzzles.h"

#define LONGEST_PASTED_ORDER 32

typedef enum
{
  PAGE_BUILD,
  PAGE_CHECK,
  PAGE_PUZZLE,
  N_PAGES,
} Page;

static const char *const page_names[N_PAGES] = { "build", "check", "puzzle" };

struct _MsWorkspace
{
  GObject parent_instance;

  GSettings *settings;
  MsDiscardPrompt *prompt;
  MsExporter *exporter;
  MsDocument *documents[N_PAGES];

  MsProgramTestDocument *program_test;
  gboolean has_program_test;
  gboolean covers_check; /* which it does unless a square is on its way there */
  int page;
  gboolean colours;
  gboolean path;
  MsSquare *given_up; /* the edits that the person last agreed to lose */
  gboolean closed;
};

G_DEFINE_FINAL_TYPE (MsWorkspace, ms_workspace, G_TYPE_OBJECT)

enum
{
  PROP_PAGE = 1,
  PROP_DOCUMENT,
  PROP_COLOURS,
  PROP_PATH,
  N_PROPS,
};

enum
{
  SIGNAL_REMARKED,
  SIGNAL_FAILED,
  SIGNAL_CLOSED,
  N_SIGNALS,
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

/* The questions before closing, one after another. */
typedef struct
{
  MsWorkspace *workspace;
  MsDiscardPromptFunc carry_on;
  gpointer user_data;
} Closing;

static void
turn_to (MsWorkspace *self, Page page)
{
  if (ms_object_set_int (G_OBJECT (self), properties[PROP_PAGE], &self->page, page))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_DOCUMENT]);
}

static void
cover_check (MsWorkspace *self, gboolean covers)
{
  ms_object_set_flag (G_OBJECT (self), properties[PROP_DOCUMENT], &self->covers_check, covers);
}

/* What cannot be read replaces nothing. */
static void
on_check_failed (MsWorkspace *self)
{
  cover_check (self, self->has_program_test);
}

static void
finish_closing (gpointer user_data, gboolean go_ahead)
{
  g_autofree Closing *closing = user_data;

  closing->carry_on (closing->user_data, go_ahead);
  g_object_unref (closing->workspace);
}

static void
ask_about_export (gpointer user_data, gboolean go_ahead)
{
  Closing *closing = user_data;
  MsWorkspace *self = closing->workspace;
  MsSquare *edits = ms_document_get_square (self->documents[PAGE_CHECK]);

  if (!go_ahead)
    {
      finish_closing (closing, FALSE);
      return;
    }
  g_clear_pointer (&self->given_up, ms_square_unref);
  self->given_up = edits != NULL ? ms_square_ref (edits) : NULL;
  ms_exporter_protect (self->exporter, finish_closing, closing);
}

static void
on_step_wanted (MsWorkspace *self, int order, gint64 number)
{
  turn_to (self, PAGE_BUILD);
  ms_build_document_show_step (ms_workspace_get_build (self), order, number);
}

static void
on_remarked (MsWorkspace *self, const char *text)
{
  g_signal_emit (self, signals[SIGNAL_REMARKED], 0, text);
}

static void
on_failed (MsWorkspace *self, const char *heading, const char *text)
{
  g_signal_emit (self, signals[SIGNAL_FAILED], 0, heading, text);
}

static void
listen_to (MsWorkspace *self, GObject *part)
{
  g_signal_connect_object (part, "remarked", G_CALLBACK (on_remarked), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (part, "failed", G_CALLBACK (on_failed), self, G_CONNECT_SWAPPED);
}

static void
ms_workspace_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  MsWorkspace *self = MS_WORKSPACE (object);

  if (id == PROP_PAGE)
    g_value_set_string (value, ms_workspace_get_page (self));
  else if (id == PROP_DOCUMENT)
    g_value_set_object (value, ms_workspace_get_document (self));
  else
    g_value_set_boolean (value, id == PROP_COLOURS ? self->colours : self->path);
}

static void
ms_workspace_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  MsWorkspace *self = MS_WORKSPACE (object);

  if (id == PROP_PAGE)
    ms_workspace_set_page (self, g_value_get_string (value));
  else
    ms_object_set_flag (object, spec, id == PROP_COLOURS ? &self->colours : &self->path,
                        g_value_get_boolean (value));
}

static void
ms_workspace_finalize (GObject *object)
{
  MsWorkspace *self = MS_WORKSPACE (object);

  g_object_unref (self->exporter);
  g_object_unref (self->program_test);
  for (Page page = 0; page < N_PAGES; page++)
    g_object_unref (self->documents[page]);
  g_object_unref (self->prompt);
  g_object_unref (self->settings);
  g_clear_pointer (&self->given_up, ms_square_unref);
  G_OBJECT_CLASS (ms_workspace_parent_class)->finalize (object);
}

static guint
add_signal (const char *name, guint n_texts)
{
  return g_signal_new (name, MS_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       n_texts, G_TYPE_STRING, G_TYPE_STRING);
}

static void
ms_workspace_class_init (MsWorkspaceClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ms_workspace_get_property;
  object_class->set_property = ms_workspace_set_property;
  object_class->finalize = ms_workspace_finalize;

  properties[PROP_PAGE] =
      g_param_spec_string ("page", NULL, NULL, page_names[PAGE_BUILD], MS_PARAM_READ_WRITE);
  properties[PROP_DOCUMENT] =
      g_param_spec_object ("document", NULL, NULL, MS_TYPE_DOCUMENT, MS_PARAM_READ_ONLY);
  properties[PROP_COLOURS] =
      g_param_spec_boolean ("colours", NULL, NULL, FALSE, MS_PARAM_READ_WRITE);
  properties[PROP_PATH] = g_param_spec_boolean ("path", NULL, NULL, FALSE, MS_PARAM_READ_WRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[SIGNAL_REMARKED] = add_signal ("remarked", 1);
  signals[SIGNAL_FAILED] = add_signal ("failed", 2);
  signals[SIGNAL_CLOSED] = add_signal ("closed", 0);
}

static void
ms_workspace_init (MsWorkspace *self)
{
  self->prompt = ms_discard_prompt_new ();
}

static void
link_program_test (MsWorkspace *self)
{
  MsDocument *check = self->documents[PAGE_CHECK];

  listen_to (self, G_OBJECT (self->program_test));
  g_signal_connect_object (self->program_test, "step-wanted", G_CALLBACK (on_step_wanted), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (check, "replaced", G_CALLBACK (ms_workspace_close_program_test), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (check, "failed", G_CALLBACK (on_check_failed), self, G_CONNECT_SWAPPED);
  g_object_bind_property (check, "atcoder", self->program_test, "atcoder",
                          G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
}

MsWorkspace *
ms_workspace_new (GSettings *settings, MsAutosave *drafts, MsAutosave *games)
{
  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  MsWorkspace *self = g_object_new (MS_TYPE_WORKSPACE, NULL);
  g_autoptr (MsPuzzleOptions) options = ms_puzzle_options_new (settings, FALSE);

  self->settings = g_object_ref (settings);
  self->exporter = ms_exporter_new (settings, self->prompt);
  self->documents[PAGE_BUILD] = MS_DOCUMENT (ms_build_document_new (settings));
  self->documents[PAGE_CHECK] = MS_DOCUMENT (ms_check_document_new (self->prompt, drafts));
  self->documents[PAGE_PUZZLE] =
      MS_DOCUMENT (ms_puzzle_document_new (self->prompt, games, options));
  ms_settings_remember (settings, "puzzle-totals", G_OBJECT (self->documents[PAGE_PUZZLE]),
                        "totals");
  self->program_test = ms_program_test_document_new ();
  link_program_test (self);

  for (Page page = 0; page < N_PAGES; page++)
    listen_to (self, G_OBJECT (self->documents[page]));
  listen_to (self, G_OBJECT (self->exporter));
  g_signal_connect_object (self->documents[PAGE_CHECK], "step-wanted", G_CALLBACK (on_step_wanted),
                           self, G_CONNECT_SWAPPED);

  ms_settings_remember (settings, "page", G_OBJECT (self), "page");
  ms_settings_remember (settings, "colours", G_OBJECT (self), "colours");
  ms_settings_remember (settings, "show-path", G_OBJECT (self), "path");
  ms_settings_remember (settings, "compare", G_OBJECT (self->documents[PAGE_CHECK]), "compare");
  ms_settings_remember (settings, "atcoder", G_OBJECT (self->documents[PAGE_CHECK]), "atcoder");
  g_object_bind_property (self->documents[PAGE_CHECK], "atcoder",
                          ms_build_document_get_playback (ms_workspace_get_build (self)), "atcoder",
                          G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
  g_object_bind_property (self, "colours", self->exporter, "colours",
                          G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
  return self;
}

GSettings *
ms_workspace_get_settings (MsWorkspace *self)
{
  g_return_val_if_fail (MS_IS_WORKSPACE (self), NULL);

  return self->settings;
}

MsDiscardPrompt *
ms_workspace_get_discard_prompt (MsWorkspace *self)
{
  g_return_val_if_fail (MS_IS_WORKSPACE (self), NULL);

  return self->prompt;
}

MsExporter *
ms_workspace_get_exporter (MsWorkspace *self)
{
  g_return_val_if_fail (MS_IS_WORKSPACE (self), NULL);

  return self->exporter;
}

MsBuildDocument *
ms_workspace_get_build (MsWorkspace *self)
{
  g_return_val_if_fail (MS_IS_WORKSPACE (self), NULL);

  return MS_BUILD_DOCUMENT (self->documents[PAGE_BUILD]);
}

MsCheckDocument *
ms_workspace_get_check (MsWorkspace *self)
{
  g_return_val_if_fail (MS_IS_WORKSPACE (self), NULL);

  return MS_CHECK_DOCUMENT (self->documents[PAGE_CHECK]);
}

MsProgramTestDocument *
ms_workspace_get_program_test (MsWorkspace *self)
{
  g_return_val_if_fail (MS_IS_WORKSPACE (self), NULL);

  return self->program_test;
}

MsPuzzleDocument *
ms_workspace_get_puzzle (MsWorkspace *self)
{
  g_return_val_if_fail (MS_IS_WORKSPACE (self), NULL);

  return MS_PUZZLE_DOCUMENT (self->documents[PAGE_PUZZLE]);
}

MsDocument *
ms_workspace_get_document (MsWorkspace *self)
{
  g_return_val_if_fail (MS_IS_WORKSPACE (self), NULL);

  return self->page == PAGE_CHECK && self->covers_check ? MS_DOCUMENT (self->program_test)
                                                        : self->documents[self->page];
}

const char *
ms_workspace_get_page (MsWorkspace *self)
{
  g_return_val_if_fail (MS_IS_WORKSPACE (self), NULL);

  return page_names[self->page];
}

void
ms_workspace_set_page (MsWorkspace *self, const char *page)
{
  g_return_if_fail (MS_IS_WORKSPACE (self));

  for (Page index = 0; index < N_PAGES; index++)
    if (g_strcmp0 (page, page_names[index]) == 0)
      turn_to (self, index);
}

void
ms_workspace_show_siamese (MsWorkspace *self, int order)
{
  g_return_if_fail (MS_IS_WORKSPACE (self));

  turn_to (self, PAGE_BUILD);
  ms_build_document_show_siamese (ms_workspace_get_build (self), order);
}

static void
open_source (MsWorkspace *self, MsSource *taken)
{
  g_autoptr (MsSource) source = taken;

  cover_check (self, FALSE);
  turn_to (self, PAGE_CHECK);
  ms_check_document_open (ms_workspace_get_check (self), source);
}

void
ms_workspace_open_file (MsWorkspace *self, GFile *file)
{
  g_return_if_fail (MS_IS_WORKSPACE (self));

  open_source (self, ms_source_new_for_file (file));
}

void
ms_workspace_test_program (MsWorkspace *self, GFile *program)
{
  g_return_if_fail (MS_IS_WORKSPACE (self));

  if (!ms_program_test_document_start (self->program_test, program))
    return;

  self->has_program_test = TRUE;
  cover_check (self, TRUE);
  turn_to (self, PAGE_CHECK);
}

void
ms_workspace_close_program_test (MsWorkspace *self)
{
  g_return_if_fail (MS_IS_WORKSPACE (self));

  self->has_program_test = FALSE;
  cover_check (self, FALSE);
  ms_program_test_document_close (self->program_test);
}

void
ms_workspace_receive_text (MsWorkspace *self, const char *text)
{
  int order;

  g_return_if_fail (MS_IS_WORKSPACE (self));

  if (self->page == PAGE_BUILD && strlen (text) < LONGEST_PASTED_ORDER &&
      ms_order_parse (text, &order, NULL))
    ms_build_document_set_order (ms_workspace_get_build (self), order);
  else
    open_source (self, ms_source_new_for_text (text));
}

/* NULL, after saying why, if they cannot be puzzles. */
static MsCollection *
take_own_squares (MsWorkspace *self, gboolean only_the_shown)
{
  MsDocument *document = ms_workspace_get_document (self);
  g_autoptr (MsCollection) squares = NULL;
  g_autoptr (GError) error = NULL;

  if (!ms_document_commit (document) || ms_document_get_square (document) == NULL)
    return NULL;
  squares = ms_own_puzzles_take (document, only_the_shown, &error);
  if (squares == NULL)
    on_remarked (self, error->message);
  return g_steal_pointer (&squares);
}

MsWorksheetDocument *
ms_workspace_put_on_worksheet (MsWorkspace *self)
{
  g_return_val_if_fail (MS_IS_WORKSPACE (self), NULL);

  g_autoptr (MsCollection) squares = take_own_squares (self, FALSE);
  g_autoptr (MsWorksheetDocument) sheet = NULL;
  g_autoptr (GError) error = NULL;

  if (squares == NULL)
    return NULL;

  sheet = ms_worksheet_document_new (self->settings);
  if (ms_worksheet_document_add_own (sheet, squares, &error))
    return g_steal_pointer (&sheet);
  on_remarked (self, error->message);
  return NULL;
}

void
ms_workspace_play_square (MsWorkspace *self)
{
  g_return_if_fail (MS_IS_WORKSPACE (self));

  g_autoptr (MsCollection) squares = take_own_squares (self, TRUE);

  if (squares == NULL)
    return;
  turn_to (self, PAGE_PUZZLE);
  ms_puzzle_document_play_own (ms_workspace_get_puzzle (self), squares);
}

void
ms_workspace_confirm_closing (MsWorkspace *self, MsDiscardPromptFunc carry_on, gpointer user_data)
{
  g_return_if_fail (MS_IS_WORKSPACE (self));

  Closing closing = { g_object_ref (self), carry_on, user_data };

  for (Page page = 0; page < N_PAGES; page++)
    ms_document_commit (self->documents[page]);
  if (ms_document_get_state (self->documents[PAGE_CHECK])->modified)
    {
      ms_workspace_close_program_test (self);
      turn_to (self, PAGE_CHECK);
    }
  ms_check_document_protect (ms_workspace_get_check (self), ask_about_export,
                             g_memdup2 (&closing, sizeof closing));
}

static void
close_giving_up (MsWorkspace *self, const MsSquare *given_up)
{
  g_autoptr (MsWorkspace) held = g_object_ref (self);

  if (self->closed)
    return;

  self->closed = TRUE;
  ms_discard_prompt_answer (self->prompt, FALSE);
  /* Now, or a cell that loses the focus with its window would be entered after the autosaves. */
  for (Page page = 0; page < N_PAGES; page++)
    if (!ms_document_commit (self->documents[page]))
      ms_document_type (self->documents[page], NULL);

  ms_check_document_close (ms_workspace_get_check (self), given_up);
  ms_program_test_document_close (self->program_test);
  ms_puzzle_document_close (ms_workspace_get_puzzle (self));
  ms_build_document_close (ms_workspace_get_build (self));
  ms_exporter_close (self->exporter);
  g_signal_emit (held, signals[SIGNAL_CLOSED], 0);
}

void
ms_workspace_close_as_agreed (MsWorkspace *self)
{
  g_return_if_fail (MS_IS_WORKSPACE (self));

  close_giving_up (self, self->given_up);
}

static void
close_if_agreed (gpointer user_data, gboolean go_ahead)
{
  MsWorkspace *self = user_data;

  if (!go_ahead)
    return;
  ms_puzzle_document_give_way (ms_workspace_get_puzzle (self));
  ms_workspace_close_as_agreed (self);
}

static void
ask_about_game (gpointer user_data, gboolean go_ahead)
{
  if (go_ahead)
    ms_puzzle_document_protect (ms_workspace_get_puzzle (user_data), close_if_agreed, user_data);
}

void
ms_workspace_request_closing (MsWorkspace *self)
{
  g_return_if_fail (MS_IS_WORKSPACE (self));

  ms_workspace_confirm_closing (self, ask_about_game, self);
}

void
ms_workspace_close (MsWorkspace *self)
{
  g_return_if_fail (MS_IS_WORKSPACE (self));

  close_giving_up (self, NULL);
}
