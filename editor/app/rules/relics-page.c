/* The list of relics, and the form for the picked one. */
#include "editor/app/rules/rules.h"
#include "editor/app/widgets/follow.h"
#include "engine/world/names.h"
#include "engine/world/relic.h"

#include <glib/gi18n-lib.h>

struct _SolRelicsPage
{
  AdwBin parent_instance;

  SolWorkbench *workbench;
  int shown; /* the picked relic, or -1 */
  bool refreshing;

  AdwBin *rule, *chooser, *fields;
  GtkWidget *details, *remove;
  GtkEditable *name;
  GtkLabel *description, *usage;
};

G_DEFINE_FINAL_TYPE (SolRelicsPage, sol_relics_page, ADW_TYPE_BIN)

static int
first_picked (SolRelicsPage *self)
{
  for (int i = 0; i < SOL_N_RELICS; i++)
    if (sol_workbench_get_picked (self->workbench)->has[SOL_PIECE_RELIC][i])
      return i;
  return -1;
}

static void
show_relic (SolRelicsPage *self, const SolRelic *relic, const char *name)
{
  g_autofree char *description = sol_relic_describe (relic);
  g_autofree char *usage = sol_relic_explain (relic);

  gtk_label_set_text (self->description,
                      sol_phrase_capitalise (sol_phrase ("%s", description)).text);
  gtk_label_set_text (self->usage, usage);
  if (strcmp (gtk_editable_get_text (self->name), name) != 0)
    gtk_editable_set_text (self->name, name);
}

static void
refresh (gpointer widget)
{
  SolRelicsPage *self = widget;
  const SolScenario *scenario = sol_workbench_get_scenario (self->workbench);

  self->refreshing = true;
  self->shown = first_picked (self);
  gtk_widget_set_visible (self->details, self->shown >= 0);
  gtk_widget_set_sensitive (self->remove, self->shown >= 0);
  if (self->shown >= 0)
    show_relic (self, &scenario->relics[self->shown], scenario->relic_names[self->shown]);
  self->refreshing = false;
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
                     sol_rule_form_new (workbench, sol_relic_rule_fields, SOL_PIECE_NONE, NULL));
  adw_bin_set_child (self->chooser,
                     sol_piece_chooser_new (workbench, SOL_PIECE_RELIC, _ ("Choose a relic…")));
  adw_bin_set_child (self->fields, sol_rule_form_new (workbench, sol_relic_fields, SOL_PIECE_RELIC,
                                                      sol_relic_field_applies));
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
  gtk_widget_class_bind_template_child (widget_class, SolRelicsPage, fields);
  gtk_widget_class_bind_template_child (widget_class, SolRelicsPage, chooser);
  gtk_widget_class_bind_template_child (widget_class, SolRelicsPage, details);
  gtk_widget_class_bind_template_child (widget_class, SolRelicsPage, remove);
  gtk_widget_class_bind_template_child (widget_class, SolRelicsPage, name);
  gtk_widget_class_bind_template_child (widget_class, SolRelicsPage, description);
  gtk_widget_class_bind_template_child (widget_class, SolRelicsPage, usage);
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
