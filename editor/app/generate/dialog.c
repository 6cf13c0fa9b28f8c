/* The Generate dialog: settings beside a preview that follows them. */
#include "editor/app/generate/dialog.h"

#include <glib/gi18n-lib.h>

#include "editor/app/generate/job.h"
#include "editor/app/generate/knob-row.h"
#include "editor/app/generate/secret.h"
#include "editor/app/locks.h"
#include "editor/app/map/map-view.h"
#include "editor/app/widgets/input.h"
#include "editor/app/widgets/widgets.h"
#include "editor/draw/overlay.h"
#include "engine/edit/armies/pieces.h"
#include "engine/study/check/check.h"

struct _SolGenerateDialog
{
  AdwWindow parent_instance;

  SolWorkbench *workbench;
  SolRecipe *recipe;
  SolScenario *result;   /* of the present settings, or NULL */
  GCancellable *running; /* or NULL */
  gboolean testing;      /* the run is a test run */
  gboolean filling;      /* the widgets are being set, not the author moving them */

  AdwComboRow *task, *preset, *difficulty;
  GtkEditable *seed;
  GtkSwitch *only_selection, *classic;
  GtkWidget *selection_row, *classic_row, *islands_group, *land_group, *spinner, *test_run, *secret;
  GtkLabel *task_help, *hint, *status;
  SolMapView *map;
  SolKnobRow *knobs[SOL_N_KNOBS];
};

G_DEFINE_FINAL_TYPE (SolGenerateDialog, sol_generate_dialog, ADW_TYPE_WINDOW)

static SolTask
get_task (SolGenerateDialog *self)
{
  return adw_combo_row_get_selected (self->task);
}

static gboolean
is_editing (SolGenerateDialog *self)
{
  return sol_workbench_get_page (self->workbench) == SOL_PAGE_EDITOR;
}

/* The cells that the task is held to, or none for the whole map. */
static SolCellSet
get_within (SolGenerateDialog *self)
{
  if (get_task (self) == SOL_TASK_WORLD || !gtk_switch_get_active (self->only_selection))
    return (SolCellSet){ 0 };
  return *sol_workbench_get_selection (self->workbench);
}

static void
draw_selection (cairo_t *cr, const SolViewport *viewport, gpointer self)
{
  const SolCellSet within = get_within (self);

  sol_overlay_outline (cr, viewport, &within, SOL_RGB (0x1a5fb4), true);
}

static gboolean
would_change_locked_layer (SolGenerateDialog *self)
{
  return (sol_task_parts (get_task (self)) & sol_locks_get_parts (self->workbench)) != 0;
}

static void
stop (SolGenerateDialog *self)
{
  g_cancellable_cancel (self->running);
  g_clear_object (&self->running);
}

static void
show_status (SolGenerateDialog *self, const char *text, gboolean failed)
{
  gtk_label_set_text (self->status, text);
  sol_set_css_class (self->status, "error", failed);
  gtk_widget_set_opacity (GTK_WIDGET (self->map), failed ? 0.3 : 1);
  gtk_widget_set_visible (self->spinner, self->running != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "generate.keep", self->result != NULL);
}

static void
set_testing (SolGenerateDialog *self, gboolean testing)
{
  self->testing = testing;
  gtk_button_set_label (GTK_BUTTON (self->test_run), testing ? _ ("_Break Off") : _ ("_Test Run"));
  sol_set_css_class (self->test_run, "destructive-action", testing);
}

static char *
summarise (SolGenerateDialog *self)
{
  const SolArmyCounts counts = sol_armies_count (self->result);
  g_autoptr (GPtrArray) problems = sol_check (self->result);
  const guint errors = sol_problems_count (problems, SOL_SEVERITY_ERROR);
  SolCellSet wastes;

  sol_scenario_find (self->result, SOL_LAYER_TERRAIN, SOL_TERRAIN_WASTES, &wastes);
  if (sol_scenario_equal (self->result, sol_workbench_get_scenario (self->workbench)))
    return g_strdup (_ ("There is nothing to add with these settings."));
  if (errors != 0)
    return g_strdup_printf (
        ngettext ("The map will have %u error, for you or another task to mend.",
                  "The map will have %u errors, for you or another task to mend.", errors),
        errors);
  return g_strdup_printf (_ ("Land: %u%% · Strongholds: %u · Lords: %u · Regiments: %u"),
                          100 - sol_cell_set_count (&wastes) * 100 / SOL_N_CELLS,
                          counts.strongholds, counts.lords, counts.regiments);
}

static const char *
tell_stage (SolGenerateDialog *self, SolStages stage)
{
  switch (stage)
    {
    case SOL_STAGE_ISLANDS:
      return _ ("Growing islands…");
    case SOL_STAGE_PASSES:
      return _ ("Cutting passes…");
    case SOL_STAGE_RELIEF:
      return _ ("Raising mountains, forests and downs…");
    case SOL_STAGE_NAMES:
      return _ ("Naming the land…");
    case SOL_STAGE_WAR:
      return self->recipe->difficulty != SOL_DIFFICULTY_ANY
                 ? _ ("Playing games to measure the difficulty…")
                 : _ ("Planning the war…");
    default:
      return _ ("Populating the land…");
    }
}

static void
on_progress (const SolScenario *so_far, SolStages stage, gpointer data)
{
  SolGenerateDialog *self = data;

  sol_map_view_set_scenario (self->map, so_far);
  show_status (self, tell_stage (self, stage), FALSE);
}

static void
on_done (const SolScenario *world, const GError *error, gpointer data)
{
  SolGenerateDialog *self = data;

  g_clear_object (&self->running);
  set_testing (self, FALSE);
  if (world == NULL)
    {
      show_status (self, error->message, TRUE);
      return;
    }
  self->result = sol_scenario_copy (world);
  sol_map_view_set_scenario (self->map, world);

  g_autofree char *summary = summarise (self);
  show_status (self, summary, FALSE);
}

static void
start (SolGenerateDialog *self, gboolean testing)
{
  g_autofree char *seed = g_strstrip (g_strdup (gtk_editable_get_text (self->seed)));

  stop (self);
  g_clear_pointer (&self->result, g_free);
  set_testing (self, FALSE);
  if (!sol_recipe_set (self->recipe, "seed", seed, NULL))
    show_status (self, _ ("The seed must be a whole number, of up to 19 digits."), TRUE);
  else if (is_editing (self) && would_change_locked_layer (self))
    show_status (self, _ ("This would change a locked layer. Unlock it in the Layers panel first."),
                 TRUE);
  else
    {
      const SolGenerateJob job = { .recipe = *self->recipe,
                                   .task = get_task (self),
                                   .within = get_within (self),
                                   .slow = testing,
                                   .progress = on_progress,
                                   .done = on_done,
                                   .data = self };

      self->running = g_cancellable_new ();
      sol_generate_job_start (&job, sol_workbench_get_scenario (self->workbench), self->running);
      set_testing (self, testing);
      show_status (self, _ ("Generating…"), FALSE);
    }
}

/* Only the settings that have a say in the task are shown. */
static void
show_settings (SolGenerateDialog *self)
{
  const SolTask task = get_task (self);
  const SolStages stages = sol_tasks[task].stages;
  g_autofree char *hint = sol_recipe_hint (self->recipe);
  gboolean any_land = FALSE;

  for (SolKnob knob = 0; knob < SOL_N_KNOBS; knob++)
    {
      gtk_widget_set_visible (GTK_WIDGET (self->knobs[knob]), sol_task_uses (task, knob));
      any_land |= knob >= SOL_N_ISLAND_KNOBS && sol_task_uses (task, knob);
    }
  gtk_label_set_text (self->task_help, _ (sol_tasks[task].help));
  sol_label_show (self->hint, (stages & SOL_STAGE_ISLANDS) != 0 ? hint : NULL);
  gtk_widget_set_visible (self->islands_group, (stages & SOL_STAGE_ISLANDS) != 0);
  gtk_widget_set_visible (GTK_WIDGET (self->preset), (stages & SOL_STAGE_ISLANDS) != 0);
  gtk_widget_set_visible (GTK_WIDGET (self->difficulty), (stages & SOL_STAGE_WAR) != 0);
  gtk_widget_set_visible (self->land_group, any_land);
  gtk_widget_set_visible (self->classic_row, task == SOL_TASK_WORLD);
  gtk_widget_set_visible (self->secret, task == SOL_TASK_WORLD);
  gtk_widget_set_visible (
      self->selection_row,
      task != SOL_TASK_WORLD
          && !sol_cell_set_is_empty (sol_workbench_get_selection (self->workbench)));
  sol_map_view_set_flags (self->map, SOL_MAP_USUAL | (task == SOL_TASK_WAR ? SOL_MAP_ROUTES : 0));
  sol_map_view_redraw (self->map);
}

static void
on_changed (SolGenerateDialog *self)
{
  if (self->filling)
    return;
  for (SolKnob knob = 0; knob < SOL_N_KNOBS; knob++)
    self->recipe->knobs[knob] = sol_knob_row_get_span (self->knobs[knob]);
  self->recipe->difficulty = adw_combo_row_get_selected (self->difficulty);
  self->recipe->classic_landmarks = gtk_switch_get_active (self->classic);
  self->filling = TRUE;
  adw_combo_row_set_selected (self->preset, sol_recipe_find_preset (self->recipe));
  self->filling = FALSE;
  show_settings (self);
  start (self, FALSE);
}

static void
fill (SolGenerateDialog *self)
{
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, self->recipe->seed);

  self->filling = TRUE;
  for (SolKnob knob = 0; knob < SOL_N_KNOBS; knob++)
    sol_knob_row_set_span (self->knobs[knob], self->recipe->knobs[knob]);
  gtk_editable_set_text (self->seed, seed);
  adw_combo_row_set_selected (self->difficulty, self->recipe->difficulty);
  gtk_switch_set_active (self->classic, self->recipe->classic_landmarks);
  self->filling = FALSE;
  on_changed (self);
}

static void
on_preset (SolGenerateDialog *self)
{
  const SolPreset preset = adw_combo_row_get_selected (self->preset);

  if (self->filling || preset >= SOL_N_PRESETS)
    return;
  sol_recipe_use_preset (self->recipe, preset);
  fill (self);
}

/* Short enough to tell a friend. */
static guint64
roll_seed (void)
{
  return (guint64) g_random_int_range (1, 1000000);
}

static void
reseed (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SolGenerateDialog *self = SOL_GENERATE_DIALOG (widget);

  self->recipe->seed = roll_seed ();
  fill (self);
}

static void
test_run (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SolGenerateDialog *self = SOL_GENERATE_DIALOG (widget);

  if (!self->testing)
    {
      start (self, TRUE);
      return;
    }
  stop (self);
  set_testing (self, FALSE);
  show_status (self, _ ("Broken off. Change a setting, or run it again."), FALSE);
}

/* A new world takes the place of all but the author's name and notes. */
static void
keep (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SolGenerateDialog *self = SOL_GENERATE_DIALOG (widget);
  const SolScenario *before = sol_workbench_get_scenario (self->workbench);

  if (is_editing (self))
    {
      SOL_TEXT_SET (self->result->author, before->author);
      SOL_TEXT_SET (self->result->notes, before->notes);
      sol_document_edit_exactly (sol_workbench_get_document (self->workbench),
                                 _ (sol_tasks[get_task (self)].label), self->result);
    }
  else
    sol_workbench_open_scenario (self->workbench, self->result);
  gtk_window_close (GTK_WINDOW (self));
}

static void
play_secret (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SolGenerateDialog *self = SOL_GENERATE_DIALOG (widget);

  sol_secret_world_play (self->workbench, self->recipe);
  gtk_window_close (GTK_WINDOW (self));
}

/* Something may still hold the dialog when it is destroyed, so its work ends here. */
static void
sol_generate_dialog_unrealize (GtkWidget *widget)
{
  SolGenerateDialog *self = SOL_GENERATE_DIALOG (widget);

  stop (self);
  self->filling = TRUE;
  GTK_WIDGET_CLASS (sol_generate_dialog_parent_class)->unrealize (widget);
}

static void
sol_generate_dialog_finalize (GObject *object)
{
  g_free (SOL_GENERATE_DIALOG (object)->result);
  G_OBJECT_CLASS (sol_generate_dialog_parent_class)->finalize (object);
}

static void
sol_generate_dialog_class_init (SolGenerateDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sol_generate_dialog_finalize;
  widget_class->unrealize = sol_generate_dialog_unrealize;
  g_type_ensure (SOL_TYPE_MAP_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/solstice/Solstice/generate/dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, SolGenerateDialog, task);
  gtk_widget_class_bind_template_child (widget_class, SolGenerateDialog, preset);
  gtk_widget_class_bind_template_child (widget_class, SolGenerateDialog, difficulty);
  gtk_widget_class_bind_template_child (widget_class, SolGenerateDialog, seed);
  gtk_widget_class_bind_template_child (widget_class, SolGenerateDialog, only_selection);
  gtk_widget_class_bind_template_child (widget_class, SolGenerateDialog, classic);
  gtk_widget_class_bind_template_child (widget_class, SolGenerateDialog, selection_row);
  gtk_widget_class_bind_template_child (widget_class, SolGenerateDialog, classic_row);
  gtk_widget_class_bind_template_child (widget_class, SolGenerateDialog, islands_group);
  gtk_widget_class_bind_template_child (widget_class, SolGenerateDialog, land_group);
  gtk_widget_class_bind_template_child (widget_class, SolGenerateDialog, spinner);
  gtk_widget_class_bind_template_child (widget_class, SolGenerateDialog, test_run);
  gtk_widget_class_bind_template_child (widget_class, SolGenerateDialog, secret);
  gtk_widget_class_bind_template_child (widget_class, SolGenerateDialog, task_help);
  gtk_widget_class_bind_template_child (widget_class, SolGenerateDialog, hint);
  gtk_widget_class_bind_template_child (widget_class, SolGenerateDialog, status);
  gtk_widget_class_bind_template_child (widget_class, SolGenerateDialog, map);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_preset);
  gtk_widget_class_install_action (widget_class, "generate.keep", NULL, keep);
  gtk_widget_class_install_action (widget_class, "generate.reseed", NULL, reseed);
  gtk_widget_class_install_action (widget_class, "generate.test-run", NULL, test_run);
  gtk_widget_class_install_action (widget_class, "generate.secret", NULL, play_secret);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_r, GDK_CONTROL_MASK, "generate.reseed",
                                       NULL);
  sol_close_on_escape (widget_class);
}

static void
add_choice (AdwComboRow *row, const char *label)
{
  gtk_string_list_append (GTK_STRING_LIST (adw_combo_row_get_model (row)), label);
}

static void
sol_generate_dialog_init (SolGenerateDialog *self)
{
  self->filling = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  for (SolTask task = 0; task < SOL_N_TASKS; task++)
    add_choice (self->task, _ (sol_tasks[task].label));
  for (SolPreset preset = 0; preset < SOL_N_PRESETS; preset++)
    add_choice (self->preset, _ (sol_presets[preset].label));
  add_choice (self->preset, _ ("Custom"));
  for (SolDifficulty difficulty = 0; difficulty < SOL_N_DIFFICULTIES; difficulty++)
    add_choice (self->difficulty, _ (sol_difficulties[difficulty].label));
  for (SolKnob knob = 0; knob < SOL_N_KNOBS; knob++)
    {
      self->knobs[knob] = sol_knob_row_new (knob);
      adw_preferences_group_add (ADW_PREFERENCES_GROUP (knob < SOL_N_ISLAND_KNOBS
                                                            ? self->islands_group
                                                            : self->land_group),
                                 GTK_WIDGET (self->knobs[knob]));
      g_signal_connect_swapped (self->knobs[knob], "changed", G_CALLBACK (on_changed), self);
    }
  sol_map_view_set_rulers (self->map, FALSE);
  sol_name_buttons_from_tooltips (GTK_WIDGET (self));
}

void
sol_generate_dialog_present (SolWorkbench *workbench, SolRecipe *recipe, SolTask task)
{
  SolGenerateDialog *self = g_object_new (SOL_TYPE_GENERATE_DIALOG, "transient-for",
                                          sol_workbench_get_window (workbench), NULL);
  const SolScenario *scenario = sol_workbench_get_scenario (workbench);

  self->workbench = workbench;
  self->recipe = recipe;
  if (!sol_recipe_recall (recipe, scenario) || task != SOL_TASK_WORLD)
    recipe->seed = roll_seed ();
  adw_combo_row_set_selected (self->task, task);
  gtk_widget_set_visible (GTK_WIDGET (self->task), is_editing (self));
  sol_map_view_set_scenario (self->map, scenario);
  sol_map_view_set_overlay (self->map, draw_selection, self);
  fill (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->seed));
  gtk_window_present (GTK_WINDOW (self));
}
