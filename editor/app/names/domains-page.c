/* Keeps the list of domains and the meters true, and the selection in step with the map. */
#include "editor/app/names/domains-page.h"

#include <glib/gi18n-lib.h>

#include "editor/app/names/domain-editor.h"
#include "editor/app/names/name-row.h"
#include "editor/app/widgets/rows.h"
#include "editor/app/widgets/widgets.h"
#include "engine/study/naming/domains.h"
#include "engine/study/naming/spelling.h"
#include "engine/world/compile.h"
#include "engine/world/names.h"

struct _SolDomainsPage
{
  AdwBin parent_instance;

  SolWorkbench *workbench;
  guint domain;
  guint counts[SOL_N_DOMAINS];
  gboolean updating;

  GtkLevelBar *letters_bar, *own_names_bar;
  GtkLabel *letters, *own_names;
  GtkListView *list;
  GtkSingleSelection *selection;
  GtkStringList *rows;
  SolDomainEditor *editor;
};

G_DEFINE_FINAL_TYPE (SolDomainsPage, sol_domains_page, ADW_TYPE_BIN)

void
sol_domains_page_get_cells (SolDomainsPage *self, SolCellSet *cells)
{
  sol_scenario_find (sol_workbench_get_scenario (self->workbench), SOL_LAYER_DOMAIN,
                     (guint8) self->domain, cells);
}

static void
set_meter (GtkLevelBar *bar, GtkLabel *label, guint used, guint room)
{
  g_autofree char *text = used > room
                              ? g_strdup_printf (_ ("%u of %u, %u over"), used, room, used - room)
                              : g_strdup_printf (_ ("%u of %u"), used, room);

  gtk_level_bar_set_value (bar, MIN (1.0, (double) used / room));
  gtk_label_set_text (label, text);
  sol_set_css_class (bar, "over", used > room);
  sol_set_css_class (label, "error", used > room);
}

static void
update (SolDomainsPage *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  const SolScenario *scenario = sol_workbench_get_scenario (self->workbench);
  const SolDictionaryUse use = sol_dictionary_use (scenario);
  g_autoptr (GPtrArray) strings = g_ptr_array_new_with_free_func (g_free);

  sol_domains_count_cells (scenario, self->counts);
  for (guint domain = 0; domain < SOL_N_DOMAINS; domain++)
    {
      g_autofree char *lords = sol_domain_list_lords (scenario, domain);

      g_ptr_array_add (strings, g_strdup_printf ("%u %u %s %s", domain, self->counts[domain],
                                                 sol_domain_name (scenario, domain).text, lords));
    }
  self->updating = TRUE;
  sol_rows_update (self->rows, strings);
  gtk_single_selection_set_selected (self->selection, self->domain);
  self->updating = FALSE;
  set_meter (self->letters_bar, self->letters, use.letters, SOL_DICTIONARY_LETTERS);
  set_meter (self->own_names_bar, self->own_names, use.personal_names, SOL_N_PERSONAL_WORDS);
  sol_domain_editor_show (self->editor, self->workbench, self->domain);
}

static void
select_domain (SolDomainsPage *self, guint domain)
{
  self->domain = domain;
  update (self);
  gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", domain);
  sol_workbench_redraw (self->workbench);
}

static void
follow_cursor (SolDomainsPage *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    select_domain (self,
                   sol_scenario_get (sol_workbench_get_scenario (self->workbench), SOL_LAYER_DOMAIN,
                                     sol_workbench_get_cursor (self->workbench)));
}

static void
on_selected (SolDomainsPage *self)
{
  const guint row = gtk_single_selection_get_selected (self->selection);
  SolCellSet cells;

  if (self->updating || row >= SOL_N_DOMAINS)
    return;
  select_domain (self, row);
  sol_domains_page_get_cells (self, &cells);
  if (!sol_cell_set_is_empty (&cells))
    sol_workbench_reveal (self->workbench, &cells);
}

static void
on_activated (SolDomainsPage *self)
{
  sol_domain_editor_focus_name (self->editor);
}

static void
on_setup (SolDomainsPage *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, sol_name_row_new ());
}

static void
on_bind (SolDomainsPage *self, GtkListItem *item)
{
  const SolScenario *scenario = sol_workbench_get_scenario (self->workbench);
  const guint domain = gtk_list_item_get_position (item), count = self->counts[domain];
  const SolPhrase name = sol_domain_name (scenario, domain);
  SolNameRow *row = SOL_NAME_ROW (gtk_list_item_get_child (item));
  g_autofree char *lords = sol_domain_list_lords (scenario, domain);
  g_autofree char *cells = g_strdup_printf (ngettext ("%u cell", "%u cells", count), count);

  sol_name_row_set_domain (row, domain);
  sol_name_row_set_texts (row,
                          domain == 0                                 ? _ ("No domain")
                          : scenario->domains[domain].name[0] == '\0' ? _ ("Unnamed")
                                                                      : name.text,
                          lords, count > 0 ? cells : _ ("no land"));
}

static void
sol_domains_page_class_init (SolDomainsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SOL_TYPE_DOMAIN_EDITOR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/solstice/Solstice/names/domains-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SolDomainsPage, letters_bar);
  gtk_widget_class_bind_template_child (widget_class, SolDomainsPage, own_names_bar);
  gtk_widget_class_bind_template_child (widget_class, SolDomainsPage, letters);
  gtk_widget_class_bind_template_child (widget_class, SolDomainsPage, own_names);
  gtk_widget_class_bind_template_child (widget_class, SolDomainsPage, list);
  gtk_widget_class_bind_template_child (widget_class, SolDomainsPage, selection);
  gtk_widget_class_bind_template_child (widget_class, SolDomainsPage, rows);
  gtk_widget_class_bind_template_child (widget_class, SolDomainsPage, editor);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, select_domain);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
}

static void
sol_domains_page_init (SolDomainsPage *self)
{
  self->domain = 1;
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sol_domains_page_attach (SolDomainsPage *self, SolWorkbench *workbench)
{
  self->workbench = workbench;
  g_signal_connect_object (sol_workbench_get_document (workbench), "changed", G_CALLBACK (update),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workbench, "cursor-changed", G_CALLBACK (follow_cursor), self,
                           G_CONNECT_SWAPPED);
}
