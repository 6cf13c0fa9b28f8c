/* The author's own picture under the map: choosing it, and loading it off the main thread. */
#include <glib/gi18n-lib.h>

#include "editor/app/land/editor-map.h"
#include "editor/app/land/land.h"
#include "io/file.h"

enum
{
  PIXELS_TO_A_CELL = 24,
  USUAL_OPACITY = 60,
};

typedef struct
{
  SolWorkbench *workbench;
  SolTracing wanted;        /* as the scenario last had it */
  cairo_surface_t *picture; /* of that path, once it is loaded */
  gboolean shown;
} Tracer;

static void
show (Tracer *self)
{
  sol_map_view_set_tracing (sol_editor_map (self->workbench), self->shown ? self->picture : NULL,
                            self->wanted.opacity / 100.0);
}

static GdkPixbuf *
decode (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = sol_file_load (path, error);
  g_autoptr (GInputStream) stream = NULL;
  g_autoptr (GdkPixbuf) pixbuf = NULL;

  if (bytes == NULL)
    return NULL;
  stream = g_memory_input_stream_new_from_bytes (bytes);
  pixbuf = gdk_pixbuf_new_from_stream_at_scale (stream, SOL_WIDTH * PIXELS_TO_A_CELL,
                                                SOL_HEIGHT * PIXELS_TO_A_CELL, FALSE, NULL, NULL);
  if (pixbuf != NULL)
    return gdk_pixbuf_apply_embedded_orientation (pixbuf);
  g_set_error (error, SOL_IO_ERROR, SOL_IO_ERROR_DAMAGED,
               _ ("%s is not a picture that can be read. Save it as PNG or JPEG."), path);
  return NULL;
}

static void
load_in_thread (GTask *task, gpointer source, gpointer path, GCancellable *cancellable)
{
  GError *error = NULL;
  g_autoptr (GdkPixbuf) pixbuf = decode (path, &error);
  cairo_surface_t *surface;
  cairo_t *cr;

  if (pixbuf == NULL)
    {
      g_task_return_error (task, error);
      return;
    }
  surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, gdk_pixbuf_get_width (pixbuf),
                                        gdk_pixbuf_get_height (pixbuf));
  cr = cairo_create (surface);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  gdk_cairo_set_source_pixbuf (cr, pixbuf, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  g_task_return_pointer (task, surface, (GDestroyNotify) cairo_surface_destroy);
}

static void
load (Tracer *self, const char *path, GAsyncReadyCallback done)
{
  g_autoptr (GTask) task =
      g_task_new (NULL, sol_workbench_get_cancellable (self->workbench), done, self);

  g_task_set_task_data (task, g_strdup (path), g_free);
  g_task_run_in_thread (task, load_in_thread);
}

/* NULL if the window has closed, or if there is no picture, which the author is then told. */
static cairo_surface_t *
finish_loading (GAsyncResult *result, Tracer *self)
{
  g_autoptr (GError) error = NULL;
  cairo_surface_t *picture = g_task_propagate_pointer (G_TASK (result), &error);

  if (picture == NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    sol_workbench_toast (self->workbench, _ ("No tracing picture: %s"), error->message);
  return picture;
}

static void
set_picture (Tracer *self, cairo_surface_t *picture)
{
  g_clear_pointer (&self->picture, cairo_surface_destroy);
  self->picture = picture;
  show (self);
}

static void
on_reloaded (GObject *source, GAsyncResult *result, gpointer data)
{
  cairo_surface_t *picture = finish_loading (result, data);
  Tracer *self = data;

  if (picture != NULL && g_str_equal (g_task_get_task_data (G_TASK (result)), self->wanted.path))
    set_picture (self, picture);
  else
    cairo_surface_destroy (picture);
}

static void
follow_scenario (Tracer *self)
{
  const SolTracing *tracing = &sol_workbench_get_scenario (self->workbench)->tracing;
  const gboolean same_picture = g_str_equal (tracing->path, self->wanted.path);

  if (same_picture && tracing->opacity == self->wanted.opacity)
    return;
  self->wanted = *tracing;
  sol_workbench_set_action_enabled (self->workbench, "remove-tracing", tracing->path[0] != '\0');
  if (same_picture)
    show (self);
  else
    set_picture (self, NULL);
  if (!same_picture && tracing->path[0] != '\0')
    load (self, tracing->path, on_reloaded);
}

static void
follow_toggle (Tracer *self)
{
  if (self->shown == sol_workbench_get_overlay_shown (self->workbench, "tracing"))
    return;
  self->shown = !self->shown;
  show (self);
}

/* The scenario takes a picture only once it is known to be one. */
static void
on_first_loaded (GObject *source, GAsyncResult *result, gpointer data)
{
  cairo_surface_t *picture = finish_loading (result, data);
  g_autoptr (SolScenario) draft = NULL;
  Tracer *self = data;

  if (picture == NULL)
    return;
  draft = sol_document_draft (sol_workbench_get_document (self->workbench));
  SOL_TEXT_SET (draft->tracing.path, g_task_get_task_data (G_TASK (result)));
  if (draft->tracing.opacity == 0)
    draft->tracing.opacity = USUAL_OPACITY;
  self->wanted = draft->tracing;
  sol_workbench_set_action_enabled (self->workbench, "remove-tracing", TRUE);
  sol_workbench_set_overlay_shown (self->workbench, "tracing", TRUE);
  set_picture (self, picture);
  sol_document_edit (sol_workbench_get_document (self->workbench), _ ("Choose Tracing Picture"),
                     draft);
}

static void
on_chosen (SolWorkbench *workbench, const char *path, gpointer self)
{
  SolTracing kept;

  if (SOL_TEXT_SET (kept.path, path) && g_str_equal (kept.path, path))
    load (self, path, on_first_loaded);
  else
    sol_workbench_toast (workbench, "%s",
                         _ ("A scenario cannot hold that picture’s path. Move it or rename it."));
}

static void
choose (SolWorkbench *workbench, gpointer self)
{
  const SolFileRequest request = { _ ("Choose a Picture to Trace"), NULL, _ ("Pictures"),
                                   "png jpg jpeg gif bmp tif tiff svg" };

  sol_workbench_choose_file (workbench, &request, on_chosen, self, NULL);
}

static void
remove_picture (SolWorkbench *workbench, gpointer self)
{
  g_autoptr (SolScenario) draft = sol_document_draft (sol_workbench_get_document (workbench));

  memset (&draft->tracing, 0, sizeof draft->tracing);
  sol_document_edit (sol_workbench_get_document (workbench), _ ("Remove Tracing Picture"), draft);
}

static void
free_tracer (gpointer data)
{
  Tracer *self = data;

  cairo_surface_destroy (self->picture);
  g_free (self);
}

void
sol_tracing_install (SolWorkbench *workbench)
{
  static const SolActionInfo actions[] = {
    { "choose-tracing", N_ ("Trace a Picture…"), NULL, SOL_SECTION_VIEW, choose, 0 },
    { "remove-tracing", N_ ("Remove Tracing Picture"), NULL, SOL_SECTION_NONE, remove_picture, 0 },
  };
  Tracer *self = g_new0 (Tracer, 1);

  self->workbench = workbench;
  self->shown = TRUE;
  sol_workbench_keep (workbench, "tracing", self, free_tracer);
  sol_workbench_add_actions (workbench, actions, G_N_ELEMENTS (actions), self);
  sol_workbench_set_action_enabled (workbench, "remove-tracing", FALSE);
  sol_editor_map_add_toggle (workbench, "tracing", N_ ("Tracing Picture"), NULL, TRUE);
  g_signal_connect_swapped (workbench, "layers-changed", G_CALLBACK (follow_toggle), self);
  g_signal_connect_swapped (sol_workbench_get_document (workbench), "changed",
                            G_CALLBACK (follow_scenario), self);
  follow_scenario (self);
}
