/* The form for the picked lords. */
#include "editor/app/armies/lord-form.h"

#include "editor/app/armies/form.h"
#include "editor/app/armies/piece-icon.h"
#include "editor/app/widgets/follow.h"
#include "editor/app/widgets/widgets.h"
#include "engine/edit/armies/recruiting.h"
#include "engine/edit/armies/roles.h"
#include "engine/study/naming/spelling.h"
#include "engine/world/compile.h"

#include <glib/gi18n-lib.h>

struct _SolLordForm
{
  GtkBox parent_instance;

  SolWorkbench *workbench;
  SolPieceIcon *shield;
  GtkLabel *full_name, *whereabouts;
  AdwBin *fields;
  GtkWidget *name, *name_problem, *role_note, *recruiting_note;
  int lord; /* the only one picked, or -1 */
  gboolean showing;
  guint64 typed_revision; /* the document's, after the last key in the name */
};

G_DEFINE_FINAL_TYPE (SolLordForm, sol_lord_form, GTK_TYPE_BOX)

static char *
find_name_problem (const SolScenario *scenario, guint lord)
{
  SolPhrase name = sol_lord_short_name (scenario, lord);
  SolSpelling spelling = sol_spell_lord (name.text, scenario->lords[lord].record.title);
  guint own_names = sol_dictionary_use (scenario).personal_names;

  if (scenario->lords[lord].unused)
    return NULL;
  if (spelling.fault != SOL_SPELLING_GOOD)
    return sol_spelling_explain (&spelling, name.text);
  if (scenario->lords[lord].name[0] == '\0' || own_names <= SOL_N_PERSONAL_WORDS)
    return NULL;
  return g_strdup_printf (
      _ ("%u lords have names of their own, and a Spectrum holds %d. Name some after domains."),
      own_names, SOL_N_PERSONAL_WORDS);
}

/* What the author is typing stays as typed, though the scenario may hold it otherwise. */
static void
show_name (SolLordForm *self, const SolScenario *scenario, int lord)
{
  guint64 revision = sol_document_get_revision (sol_workbench_get_document (self->workbench));
  g_autofree char *problem = lord < 0 ? NULL : find_name_problem (scenario, (guint) lord);
  const gboolean named = lord >= 0 && !sol_lord_is_nameless (&scenario->lords[lord]);
  SolPhrase name = named ? sol_lord_short_name (scenario, (guint) lord) : (SolPhrase){ "" };

  if (lord != self->lord || revision != self->typed_revision)
    {
      self->showing = TRUE;
      gtk_editable_set_text (GTK_EDITABLE (self->name), name.text);
      self->showing = FALSE;
    }
  self->lord = lord;
  gtk_widget_set_sensitive (self->name, lord >= 0);
  sol_label_show (self->name_problem, problem);
}

static void
on_name_typed (SolLordForm *self)
{
  SolDocument *document = sol_workbench_get_document (self->workbench);
  g_autoptr (SolScenario) draft = NULL;
  g_autofree char *key = NULL;

  if (self->showing || self->lord < 0)
    return;
  draft = sol_document_draft (document);
  key = g_strdup_printf ("lord-name %d", self->lord);
  sol_lord_set_name (draft, (guint) self->lord, gtk_editable_get_text (GTK_EDITABLE (self->name)));
  sol_document_edit_merging (document, _ ("Rename Lord"), key, draft);
  self->typed_revision = sol_document_get_revision (document);
}

static char *
describe_recruiting (const SolScenario *scenario, guint lord)
{
  guint recruiters = 0, recruits = 0;
  SolRecruiting chart;

  if (scenario->lords[lord].unused)
    return NULL;
  if (scenario->lords[lord].record.life != 0
      && !(sol_recruiting_within_reach (scenario) >> lord & 1))
    return g_strdup (_ ("No chain of recruiting leads to him."));
  sol_recruiting_get (scenario, &chart);
  for (guint other = 0; other < SOL_N_LORDS; other++)
    {
      recruiters += sol_recruiting_has (&chart, other, lord);
      recruits += sol_recruiting_has (&chart, lord, other);
    }
  return g_strdup_printf (ngettext ("He can recruit %u lord, and be recruited by %u.",
                                    "He can recruit %u lords, and be recruited by %u.", recruits),
                          recruits, recruiters);
}

static char *
describe_role (guint lord)
{
  const SolRole role = sol_lord_role (lord);

  if (role == SOL_ROLE_NONE)
    return NULL;
  /* Translators: the first %s is what a role means, in whole sentences */
  return g_strdup_printf (_ ("%s On the Spectrum, the key %c and the shield go with the role."),
                          _ (sol_roles[role].explanation), sol_lord_key (lord));
}

static void
show_header (SolLordForm *self, const SolScenario *scenario, const SolPieceList *lords)
{
  SolPiece first = lords->of[0];
  g_autofree char *count =
      g_strdup_printf (ngettext ("%u lord", "%u lords", lords->count), lords->count);
  SolCell at;

  sol_piece_icon_show (self->shield, scenario, first);
  gtk_label_set_text (self->full_name,
                      lords->count == 1 ? sol_piece_name (scenario, first).text : count);
  if (lords->count != 1)
    gtk_label_set_text (self->whereabouts, _ ("A change applies to them all"));
  else if (sol_scenario_locate (scenario, first, &at))
    gtk_label_set_text (self->whereabouts,
                        sol_phrase_capitalise (sol_place_name (scenario, at)).text);
  else
    gtk_label_set_text (self->whereabouts, _ ("Not in play"));
}

static void
refresh (gpointer data)
{
  SolLordForm *self = data;
  const SolScenario *scenario = sol_workbench_get_scenario (self->workbench);
  g_autofree char *recruiting = NULL;
  g_autofree char *role = NULL;
  SolPieceList lords;

  sol_piece_list_init (&lords, sol_workbench_get_picked (self->workbench), SOL_SUBJECT_LORD);
  if (lords.count == 1)
    {
      role = describe_role (lords.of[0].index);
      recruiting = describe_recruiting (scenario, lords.of[0].index);
    }
  show_header (self, scenario, &lords);
  show_name (self, scenario, lords.count == 1 ? lords.of[0].index : -1);
  sol_label_show (self->role_note, role);
  sol_label_show (self->recruiting_note, recruiting);
}

static void
on_place (SolLordForm *self)
{
  sol_workbench_set_tool (self->workbench, "lord");
  gtk_widget_grab_focus (sol_workbench_get_centre (self->workbench));
}

static GtkWidget *
add_note (SolForm *form, const char *below, const char *style_class)
{
  GtkWidget *note = sol_paragraph_new ("", style_class);

  gtk_widget_add_css_class (note, "caption");
  sol_form_insert (form, below, NULL, note);
  return note;
}

GtkWidget *
sol_lord_form_new (SolWorkbench *workbench)
{
  SolLordForm *self = g_object_new (SOL_TYPE_LORD_FORM, NULL);
  SolForm *form = sol_form_new (workbench, SOL_SUBJECT_LORD);

  self->workbench = workbench;
  self->name_problem = add_note (form, NULL, "warning");
  self->name =
      g_object_new (GTK_TYPE_ENTRY, "name", "lord-name", "width-chars", 6, "max-width-chars", 6,
                    "max-length", SOL_NAME_SIZE - 1, "enable-undo", FALSE, NULL);
  sol_form_insert (form, NULL, _ ("Name"), self->name);
  g_signal_connect_object (self->name, "changed", G_CALLBACK (on_name_typed), self,
                           G_CONNECT_SWAPPED);
  self->role_note = add_note (form, "role", "dim-label");
  self->recruiting_note = add_note (form, "command", "dim-label");
  adw_bin_set_child (self->fields, GTK_WIDGET (form));
  sol_follow (workbench, self, refresh);
  return GTK_WIDGET (self);
}

static void
sol_lord_form_class_init (SolLordFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SOL_TYPE_PIECE_ICON);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/solstice/Solstice/armies/lord-form.ui");
  gtk_widget_class_bind_template_child (widget_class, SolLordForm, shield);
  gtk_widget_class_bind_template_child (widget_class, SolLordForm, full_name);
  gtk_widget_class_bind_template_child (widget_class, SolLordForm, whereabouts);
  gtk_widget_class_bind_template_child (widget_class, SolLordForm, fields);
  gtk_widget_class_bind_template_callback (widget_class, on_place);
}

static void
sol_lord_form_init (SolLordForm *self)
{
  self->lord = -1;
  gtk_widget_init_template (GTK_WIDGET (self));
}
