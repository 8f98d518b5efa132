/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/session/ms-session.h"

#include "model/check/ms-edits.h"
#include "model/ms-object.h"
#include "model/ms-settings.h"
#include "model/unsaved/ms-migration.h"
#include "puzzle/ms-game.h"

struct _MsSession
{
  GObject parent_instance;

  GSettings *settings;
  MsAutosave *drafts;
  MsAutosave *games;
  GPtrArray *workspaces;
  gboolean has_begun;
  gboolean busy;
};

G_DEFINE_FINAL_TYPE (MsSession, ms_session, G_TYPE_OBJECT)

static GParamSpec *busy_property;
static guint opened_signal;

typedef struct
{
  MsSession *session;
  GPtrArray *agreed;
  MsWorkspace *asked;
} Quitting;

static void
update_busy (MsSession *self)
{
  gboolean busy = FALSE;

  for (guint i = 0; i < self->workspaces->len && !busy; i++)
    g_object_get (ms_workspace_get_exporter (self->workspaces->pdata[i]), "busy", &busy, NULL);
  ms_object_set_flag (G_OBJECT (self), busy_property, &self->busy, busy);
}

static void
on_closed (MsSession *self, MsWorkspace *workspace)
{
  g_ptr_array_remove (self->workspaces, workspace);
}

static MsWorkspace *
add_workspace (MsSession *self)
{
  MsWorkspace *workspace = ms_workspace_new (self->settings, self->drafts, self->games);

  g_ptr_array_add (self->workspaces, workspace);
  g_signal_connect_object (workspace, "closed", G_CALLBACK (on_closed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (ms_workspace_get_exporter (workspace), "notify::busy",
                           G_CALLBACK (update_busy), self, G_CONNECT_SWAPPED);
  return workspace;
}

static MsWorkspace *
announce (MsSession *self, MsWorkspace *workspace)
{
  g_signal_emit (self, opened_signal, 0, workspace);
  return workspace;
}

static void
restore_draft (MsWorkspace *workspace)
{
  if (ms_check_document_restore_draft (ms_workspace_get_check (workspace)))
    ms_workspace_set_page (workspace, "check");
}

/* Opens workspaces for what @first has no room for. */
static void
restore_the_rest (MsSession *self, MsWorkspace *first)
{
  /* A lone game waits for whichever workspace turns to it. */
  gboolean hands_out_games = ms_autosave_count (self->games) > 1;

  if (self->has_begun)
    return;

  self->has_begun = TRUE;
  if (hands_out_games)
    ms_puzzle_document_start (ms_workspace_get_puzzle (first));
  while (ms_autosave_count_held (self->drafts, NULL) > 0 ||
         (hands_out_games && ms_autosave_count_held (self->games, NULL) > 0))
    {
      MsWorkspace *workspace = add_workspace (self);

      if (hands_out_games && ms_autosave_count_held (self->games, NULL) > 0)
        {
          ms_puzzle_document_start (ms_workspace_get_puzzle (workspace));
          ms_workspace_set_page (workspace, "puzzle");
        }
      restore_draft (workspace);
      announce (self, workspace);
    }
  /* Their pages are not the person's choice. */
  ms_settings_update (self->settings, "page", g_variant_new_string (ms_workspace_get_page (first)));
}

/* Workspaces may open and close while one is asked. */
static MsWorkspace *
find_unasked (Quitting *quitting)
{
  GPtrArray *workspaces = quitting->session->workspaces;

  for (guint i = 0; i < workspaces->len; i++)
    if (!g_ptr_array_find (quitting->agreed, workspaces->pdata[i], NULL))
      return workspaces->pdata[i];
  return NULL;
}

static void
go_on_quitting (gpointer user_data, gboolean go_ahead)
{
  Quitting *quitting = user_data;

  if (go_ahead && quitting->asked != NULL)
    g_ptr_array_add (quitting->agreed, g_object_ref (quitting->asked));

  quitting->asked = go_ahead ? find_unasked (quitting) : NULL;
  if (quitting->asked != NULL)
    {
      ms_workspace_confirm_closing (quitting->asked, go_on_quitting, quitting);
      return;
    }

  for (guint i = 0; go_ahead && i < quitting->agreed->len; i++)
    ms_workspace_close_as_agreed (quitting->agreed->pdata[i]);
  g_ptr_array_unref (quitting->agreed);
  g_object_unref (quitting->session);
  g_free (quitting);
}

static void
ms_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_boolean (value, MS_SESSION (object)->busy);
}

static void
ms_session_finalize (GObject *object)
{
  MsSession *self = MS_SESSION (object);

  g_ptr_array_unref (self->workspaces);
  g_object_unref (self->drafts);
  g_object_unref (self->games);
  g_object_unref (self->settings);
  G_OBJECT_CLASS (ms_session_parent_class)->finalize (object);
}

static void
ms_session_class_init (MsSessionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ms_session_get_property;
  object_class->finalize = ms_session_finalize;

  busy_property = g_param_spec_boolean ("busy", NULL, NULL, FALSE, MS_PARAM_READ_ONLY);
  g_object_class_install_property (object_class, 1, busy_property);
  opened_signal = g_signal_new ("opened", MS_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, MS_TYPE_WORKSPACE);
}

static void
ms_session_init (MsSession *self)
{
  self->workspaces = g_ptr_array_new_with_free_func (g_object_unref);
}

static void
on_keeping_failed (MsSession *self, const char *text)
{
  for (guint i = 0; i < self->workspaces->len; i++)
    ms_document_remark (ms_workspace_get_document (self->workspaces->pdata[i]), text);
}

static MsAutosave *
open_autosave (MsSession *self, const char *folder, const char *name, const char *piece_type)
{
  g_autoptr (MsStateFile) file = ms_state_file_new (folder, name);

  g_signal_connect_object (file, "failed", G_CALLBACK (on_keeping_failed), self, G_CONNECT_SWAPPED);
  return ms_autosave_new (file, piece_type);
}

MsSession *
ms_session_new (GSettings *settings, const char *state_folder)
{
  MsSession *self = g_object_new (MS_TYPE_SESSION, NULL);

  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  self->settings = g_object_ref (settings);
  self->drafts = open_autosave (self, state_folder, "drafts", MS_DRAFT_TYPE);
  self->games = open_autosave (self, state_folder, "games", MS_GAME_TYPE);
  ms_migrate_unfinished_work (settings, self->drafts, self->games);
  return self;
}

MsWorkspace *
ms_session_open (MsSession *self)
{
  g_return_val_if_fail (MS_IS_SESSION (self), NULL);

  MsWorkspace *workspace = add_workspace (self);

  restore_draft (workspace);
  restore_the_rest (self, workspace);
  return announce (self, workspace);
}

MsWorkspace *
ms_session_open_order (MsSession *self, int order)
{
  g_return_val_if_fail (MS_IS_SESSION (self), NULL);

  MsWorkspace *workspace = add_workspace (self);

  restore_the_rest (self, workspace);
  ms_workspace_show_siamese (workspace, order);
  return announce (self, workspace);
}

MsWorkspace *
ms_session_open_file (MsSession *self, GFile *file)
{
  g_return_val_if_fail (MS_IS_SESSION (self), NULL);

  MsWorkspace *workspace = add_workspace (self);

  restore_the_rest (self, workspace);
  ms_workspace_open_file (workspace, file);
  return announce (self, workspace);
}

void
ms_session_quit (MsSession *self)
{
  g_return_if_fail (MS_IS_SESSION (self));

  Quitting quitting = { g_object_ref (self), g_ptr_array_new_with_free_func (g_object_unref) };

  go_on_quitting (g_memdup2 (&quitting, sizeof quitting), TRUE);
}

void
ms_session_end (MsSession *self)
{
  g_return_if_fail (MS_IS_SESSION (self));

  while (self->workspaces->len > 0)
    ms_workspace_close (self->workspaces->pdata[0]);
  ms_autosave_flush (self->drafts);
  ms_autosave_flush (self->games);
}
