/* The list of relics, and the form for the picked one. */
#include "editor/app/rules/rules.h"
#include "engine/world/relic.h"

#include <glib/gi18n-lib.h>

struct _SolRelicsPage
{
  AdwBin parent_instance;

  SolWorkbench *workbench;
  guint8 listed[SOL_N_RELICS]; /* the relic in each row of the drop-down */
  int shown;                   /* the picked relic, or -1 */
  bool refreshing;

  AdwBin *rule, *form;
  GtkDropDown *list;
  GtkStringList *titles;
  GtkWidget *details, *remove;
  GtkEditable *name;
  GtkLabel *description;
};

G_DEFINE_FINAL_TYPE (SolRelicsPage, sol_relics_page, ADW_TYPE_BIN)

static char *
tell_usage (const SolRelic *relic)
{
  static const char *const effects[SOL_N_SPELLS] = {
    [SOL_SPELL_NONE] = N_ ("It has no power."),
    [SOL_SPELL_HEALING] = N_ ("It restores all energy to a lord and his men."),
    [SOL_SPELL_COURAGE] = N_ ("It raises a lord’s courage by four steps."),
    [SOL_SPELL_ACCURACY] = N_ ("A lord never misses, and his men hit more often."),
    [SOL_SPELL_PROTECTION] = N_ ("A lord has two chances to live, and his men fall less often."),
    [SOL_SPELL_HASTE] = N_ ("It halves what a step costs."),
    [SOL_SPELL_FAR_SIGHT] = N_ ("It shows the land for ten cells around."),
    [SOL_SPELL_TELEPORT] = N_ ("It carries a lord three cells ahead, over anything."),
  };
  const SolSpellEffect effect = sol_relic_effect (relic);
  const char *const usages[] = {
    [SOL_USAGE_NONE] = "",
    [SOL_USAGE_WORN] = sol_spell_lasts (effect) ? _ ("It works as long as it is held.")
                                                : _ ("It can be used once a day."),
    [SOL_USAGE_CHARGED] = _ ("Each use takes a charge."),
    [SOL_USAGE_ONCE] = _ ("It is used up."),
    [SOL_USAGE_FIXED] = _ ("It serves whoever seeks there."),
  };

  return g_strjoin (" ", _ (effects[effect]), usages[sol_relic_usage (relic)], NULL);
}

/* Changes only the rows that differ, and returns the picked relic's. */
static guint
list_relics (SolRelicsPage *self, const SolScenario *scenario)
{
  guint picked_row = GTK_INVALID_LIST_POSITION;
  guint row = 0;

  self->shown = -1;
  for (guint8 i = 0; i < SOL_N_RELICS; i++)
    if (scenario->relics[i].state != SOL_RELIC_UNUSED)
      {
        g_autofree char *title = sol_relic_title (&scenario->relics[i], scenario->relic_names[i]);
        const char *old = gtk_string_list_get_string (self->titles, row + 1);

        if (g_strcmp0 (old, title) != 0)
          gtk_string_list_splice (self->titles, row + 1, old != NULL,
                                  (const char *[]){ title, NULL });
        self->listed[row++] = i;
        if (self->shown < 0 && sol_workbench_get_picked (self->workbench)->has[SOL_PIECE_RELIC][i])
          {
            self->shown = i;
            picked_row = row;
          }
      }
  gtk_string_list_splice (self->titles, row + 1,
                          g_list_model_get_n_items (G_LIST_MODEL (self->titles)) - row - 1, NULL);
  return picked_row;
}

static void
refresh (gpointer widget)
{
  SolRelicsPage *self = widget;
  const SolScenario *scenario = sol_workbench_get_scenario (self->workbench);

  self->refreshing = true;

  const guint row = list_relics (self, scenario);
  gtk_drop_down_set_selected (self->list, self->shown >= 0 ? row : 0);
  gtk_widget_set_visible (self->details, self->shown >= 0);
  gtk_widget_set_sensitive (self->remove, self->shown >= 0);
  if (self->shown >= 0)
    {
      g_autofree char *usage = tell_usage (&scenario->relics[self->shown]);

      gtk_label_set_text (self->description, usage);
      if (strcmp (gtk_editable_get_text (self->name), scenario->relic_names[self->shown]) != 0)
        gtk_editable_set_text (self->name, scenario->relic_names[self->shown]);
    }
  self->refreshing = false;
}

static void
on_selected (SolRelicsPage *self)
{
  const guint row = gtk_drop_down_get_selected (self->list);
  SolPieceSet pieces = { 0 };

  if (self->refreshing || self->workbench == NULL || row == GTK_INVALID_LIST_POSITION)
    return;
  if (row != 0)
    pieces.has[SOL_PIECE_RELIC][self->listed[row - 1]] = true;
  sol_picked_set_and_reveal (self->workbench, &pieces);
}

static void
on_renamed (SolRelicsPage *self)
{
  if (self->refreshing || self->shown < 0)
    return;

  SolDocument *document = sol_workbench_get_document (self->workbench);
  g_autoptr (SolScenario) draft = sol_document_draft (document);
  g_autofree char *key = g_strdup_printf ("relic name %d", self->shown);

  SOL_TEXT_SET (draft->relic_names[self->shown], gtk_editable_get_text (self->name));
  sol_document_edit_merging (document, _ ("Name Relic"), key, draft);
}

static void
on_add (SolRelicsPage *self)
{
  SolDocument *document = sol_workbench_get_document (self->workbench);
  g_autoptr (SolScenario) draft = sol_document_draft (document);
  g_autoptr (GError) error = NULL;
  const int relic = sol_relics_add (draft, sol_workbench_get_cursor (self->workbench), &error);

  if (relic < 0)
    {
      sol_workbench_toast (self->workbench, "%s", error->message);
      return;
    }
  sol_document_edit (document, _ ("Add Relic"), draft);
  sol_workbench_pick (self->workbench, sol_piece (SOL_PIECE_RELIC, (guint) relic));
  refresh (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
}

static void
on_remove (SolRelicsPage *self)
{
  sol_picked_remove (self->workbench, SOL_SUBJECT_LANDMARK);
}

GtkWidget *
sol_relics_page_new (SolWorkbench *workbench)
{
  SolRelicsPage *self = g_object_new (SOL_TYPE_RELICS_PAGE, NULL);

  self->workbench = workbench;
  adw_bin_set_child (self->rule,
                     sol_rule_form_new (workbench, sol_relic_rule_fields, SOL_PIECE_NONE));
  adw_bin_set_child (self->form, sol_rule_form_new (workbench, sol_relic_fields, SOL_PIECE_RELIC));
  sol_follow (workbench, self, refresh);
  return GTK_WIDGET (self);
}

static void
sol_relics_page_dispose (GObject *object)
{
  /* Controls report changes as they are taken apart. */
  SOL_RELICS_PAGE (object)->refreshing = true;
  G_OBJECT_CLASS (sol_relics_page_parent_class)->dispose (object);
}

static void
sol_relics_page_class_init (SolRelicsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sol_relics_page_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/solstice/Solstice/rules/relics-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SolRelicsPage, rule);
  gtk_widget_class_bind_template_child (widget_class, SolRelicsPage, form);
  gtk_widget_class_bind_template_child (widget_class, SolRelicsPage, list);
  gtk_widget_class_bind_template_child (widget_class, SolRelicsPage, titles);
  gtk_widget_class_bind_template_child (widget_class, SolRelicsPage, details);
  gtk_widget_class_bind_template_child (widget_class, SolRelicsPage, remove);
  gtk_widget_class_bind_template_child (widget_class, SolRelicsPage, name);
  gtk_widget_class_bind_template_child (widget_class, SolRelicsPage, description);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_renamed);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
}

static void
sol_relics_page_init (SolRelicsPage *self)
{
  self->shown = -1;
  gtk_widget_init_template (GTK_WIDGET (self));
}
