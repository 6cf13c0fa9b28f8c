/* Edits one domain. A name goes into the scenario as it is typed, and is checked as it goes. */
#include "editor/app/names/domain-editor.h"

#include <glib/gi18n-lib.h>

#include "editor/app/locks.h"
#include "editor/app/widgets/widgets.h"
#include "engine/study/naming/domains.h"
#include "engine/study/naming/spelling.h"
#include "engine/world/names.h"

struct _SolDomainEditor
{
  AdwBin parent_instance;

  SolWorkbench *workbench;
  guint domain;
  gboolean showing, typing;

  GtkEditable *name;
  GtkCheckButton *takes_the;
  GtkLabel *advice;
  GtkButton *suggestion;
  GtkPopover *merge_popover, *renumber_popover;
  GtkDropDown *merge_target;
  GtkStringList *merge_choices;
  GtkSpinButton *number;
};

G_DEFINE_FINAL_TYPE (SolDomainEditor, sol_domain_editor, ADW_TYPE_BIN)

static guint moved_signal;

static const SolScenario *
scenario_of (SolDomainEditor *self)
{
  return sol_workbench_get_scenario (self->workbench);
}

static SolSpelling
spell (SolDomainEditor *self)
{
  return sol_spell_domain (scenario_of (self), self->domain,
                           scenario_of (self)->domains[self->domain].name);
}

/* What is wrong with the name, or NULL. */
static char *
find_fault (SolDomainEditor *self, const SolSpelling *spelling)
{
  const SolScenario *scenario = scenario_of (self);
  const guint64 in_use = sol_domains_in_use (scenario);
  const guint twin = sol_domain_find_twin (scenario, self->domain, in_use);

  if (spelling->fault == SOL_SPELLING_EMPTY && (in_use >> self->domain & 1) == 0)
    return NULL;
  if (spelling->fault != SOL_SPELLING_GOOD)
    return sol_spelling_explain (spelling, scenario->domains[self->domain].name);
  if (twin != 0)
    return g_strdup_printf (_ ("Domain %u is also called “%s”."), twin,
                            sol_domain_name (scenario, twin).text);
  return NULL;
}

static void
show_advice (SolDomainEditor *self)
{
  const SolSpelling spelling = spell (self);
  g_autofree char *fault = self->domain != 0 ? find_fault (self, &spelling) : NULL;
  g_autofree char *label = g_strdup_printf (_ ("Use “%s”"), spelling.suggestion);

  sol_label_show (self->advice, self->domain == 0
                                    ? _ ("Domain 0 has no name, and suits only frozen waste.")
                                    : fault);
  gtk_button_set_label (self->suggestion, label);
  gtk_widget_set_visible (GTK_WIDGET (self->suggestion), fault != NULL
                                                             && spelling.fault != SOL_SPELLING_GOOD
                                                             && spelling.suggestion[0] != '\0');
  sol_set_css_class (self->name, "warning", fault != NULL);
}

void
sol_domain_editor_show (SolDomainEditor *self, SolWorkbench *workbench, guint domain)
{
  const SolDomain *shown = &sol_workbench_get_scenario (workbench)->domains[domain];

  self->workbench = workbench;
  self->domain = domain;
  self->showing = TRUE;
  if (!self->typing && !g_str_equal (gtk_editable_get_text (self->name), shown->name))
    gtk_editable_set_text (self->name, shown->name);
  gtk_check_button_set_active (self->takes_the, shown->takes_the);
  self->showing = FALSE;
  gtk_widget_set_sensitive (GTK_WIDGET (self), domain != 0);
  show_advice (self);
}

void
sol_domain_editor_focus_name (SolDomainEditor *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
}

static SolDocument *
document_of (SolDomainEditor *self)
{
  return sol_workbench_get_document (self->workbench);
}

static void
on_typed (SolDomainEditor *self)
{
  if (self->showing || self->domain == 0)
    return;

  g_autoptr (SolScenario) draft = sol_document_draft (document_of (self));
  g_autofree char *key = g_strdup_printf ("domain-name-%u", self->domain);

  sol_domain_rename (draft, self->domain, gtk_editable_get_text (self->name));
  self->typing = TRUE;
  sol_document_edit_merging (document_of (self), _ ("Rename Domain"), key, draft);
  self->typing = FALSE;
}

/* The field gives up the spaces and the "the" that the name did not keep. */
static void
on_entered (SolDomainEditor *self)
{
  sol_document_close_step (document_of (self));
  sol_domain_editor_show (self, self->workbench, self->domain);
}

static void
on_the_toggled (SolDomainEditor *self)
{
  if (self->showing)
    return;

  g_autoptr (SolScenario) draft = sol_document_draft (document_of (self));
  draft->domains[self->domain].takes_the = gtk_check_button_get_active (self->takes_the);
  sol_document_edit (document_of (self), _ ("Rename Domain"), draft);
}

static void
use_suggestion (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SolDomainEditor *self = SOL_DOMAIN_EDITOR (widget);
  const SolSpelling spelling = spell (self);
  g_autoptr (SolScenario) draft = sol_document_draft (document_of (self));

  sol_domain_editor_focus_name (self);
  sol_domain_rename (draft, self->domain, spelling.suggestion);
  sol_document_edit (document_of (self), _ ("Rename Domain"), draft);
}

/* The choices are the domains from 1 up, but for this one. */
static void
on_merge_shown (SolDomainEditor *self)
{
  const SolScenario *scenario = scenario_of (self);
  const guint twin = sol_domain_find_twin (scenario, self->domain, sol_domains_in_use (scenario));
  const guint likeliest = twin != 0 ? twin : sol_domain_chief_neighbour (scenario, self->domain);

  gtk_string_list_splice (self->merge_choices, 0,
                          g_list_model_get_n_items (G_LIST_MODEL (self->merge_choices)), NULL);
  for (guint domain = 1; domain < SOL_N_DOMAINS; domain++)
    if (domain != self->domain)
      gtk_string_list_append (self->merge_choices,
                              sol_domain_name (scenario_of (self), domain).text);
  gtk_drop_down_set_selected (self->merge_target,
                              likeliest != 0 ? likeliest - 1 - (likeliest > self->domain) : 0);
}

static void
merge (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SolDomainEditor *self = SOL_DOMAIN_EDITOR (widget);
  const guint choice = gtk_drop_down_get_selected (self->merge_target);
  const guint into = choice + 1 + (choice + 1 >= self->domain);
  g_autoptr (SolScenario) draft = sol_document_draft (document_of (self));

  gtk_popover_popdown (self->merge_popover);
  if (choice == GTK_INVALID_LIST_POSITION)
    return;
  sol_domain_merge (draft, self->domain, into);
  if (!sol_locks_allow (self->workbench, draft))
    return;
  sol_document_edit (document_of (self), _ ("Merge Domains"), draft);
  g_signal_emit (self, moved_signal, 0, into);
}

static void
split (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SolDomainEditor *self = SOL_DOMAIN_EDITOR (widget);
  g_autoptr (SolScenario) draft = sol_document_draft (document_of (self));
  SolCellSet part = *sol_workbench_get_selection (self->workbench);
  const gboolean selected = !sol_cell_set_is_empty (&part);

  if (!selected)
    sol_domain_half (draft, self->domain, &part);

  const guint fresh = sol_domain_split (draft, self->domain, &part);
  if (fresh != 0)
    {
      if (!sol_locks_allow (self->workbench, draft))
        return;
      sol_document_edit (document_of (self), _ ("Split Domain"), draft);
      g_signal_emit (self, moved_signal, 0, fresh);
      sol_domain_editor_focus_name (self);
    }
  else if (sol_domain_find_free (draft) == 0)
    sol_workbench_toast (self->workbench, _ ("All 63 domains are in use. Merge two to free one."));
  else if (selected)
    sol_workbench_toast (self->workbench, _ ("Select some of this domain’s cells, but not all."));
  else
    sol_workbench_toast (self->workbench, _ ("This domain is too small to split."));
}

static void
on_renumber_shown (SolDomainEditor *self)
{
  gtk_spin_button_set_value (self->number, self->domain);
}

static void
renumber (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SolDomainEditor *self = SOL_DOMAIN_EDITOR (widget);
  g_autoptr (SolScenario) draft = sol_document_draft (document_of (self));

  gtk_spin_button_update (self->number);

  const guint number = (guint) gtk_spin_button_get_value_as_int (self->number);
  gtk_popover_popdown (self->renumber_popover);
  sol_domain_renumber (draft, self->domain, number);
  if (!sol_locks_allow (self->workbench, draft))
    return;
  sol_document_edit (document_of (self), _ ("Renumber Domain"), draft);
  g_signal_emit (self, moved_signal, 0, number);
}

static void
sol_domain_editor_class_init (SolDomainEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/solstice/Solstice/names/domain-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, SolDomainEditor, name);
  gtk_widget_class_bind_template_child (widget_class, SolDomainEditor, takes_the);
  gtk_widget_class_bind_template_child (widget_class, SolDomainEditor, advice);
  gtk_widget_class_bind_template_child (widget_class, SolDomainEditor, suggestion);
  gtk_widget_class_bind_template_child (widget_class, SolDomainEditor, merge_popover);
  gtk_widget_class_bind_template_child (widget_class, SolDomainEditor, renumber_popover);
  gtk_widget_class_bind_template_child (widget_class, SolDomainEditor, merge_target);
  gtk_widget_class_bind_template_child (widget_class, SolDomainEditor, merge_choices);
  gtk_widget_class_bind_template_child (widget_class, SolDomainEditor, number);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_the_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_merge_shown);
  gtk_widget_class_bind_template_callback (widget_class, on_renumber_shown);

  gtk_widget_class_install_action (widget_class, "domain.use-suggestion", NULL, use_suggestion);
  gtk_widget_class_install_action (widget_class, "domain.merge", NULL, merge);
  gtk_widget_class_install_action (widget_class, "domain.split", NULL, split);
  gtk_widget_class_install_action (widget_class, "domain.renumber", NULL, renumber);
  moved_signal = g_signal_new ("moved", SOL_TYPE_DOMAIN_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
sol_domain_editor_init (SolDomainEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
