/* The screens that lie over the landscape. */
#include "editor/app/playtest/cards.h"

#include "editor/app/playtest/keys.h"
#include "editor/app/widgets/widgets.h"
#include "editor/draw/art.h"
#include "engine/edit/armies/roles.h"
#include "engine/play/prose.h"
#include "engine/playtest/tales.h"
#include "engine/playtest/thoughts.h"
#include "engine/world/names.h"

#include <glib/gi18n-lib.h>

enum
{
  SHIELD_SIZE = 34,
  LORD_COLUMNS = 3,
};

static GtkWidget *
line_new (const char *text, const char *style_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                   PANGO_ELLIPSIZE_END, NULL);

  if (style_class != NULL)
    gtk_widget_add_css_class (label, style_class);
  return label;
}

static GtkBox *
column_new (const char *title)
{
  GtkBox *column = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 10));

  gtk_box_append (column, sol_paragraph_new (title, "card-title"));
  return column;
}

static GtkGrid *
add_grid (GtkBox *column, int row_spacing, int column_spacing)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", row_spacing, "column-spacing",
                                  column_spacing, NULL);

  gtk_box_append (column, grid);
  return GTK_GRID (grid);
}

GtkWidget *
sol_action_button_new (const char *label, SolAction action)
{
  GtkWidget *button = gtk_button_new_with_label (label);

  gtk_widget_set_focus_on_click (button, FALSE);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "(yy)", action.kind, action.argument);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "game.act");
  return button;
}

/* Fills a button with its key, a picture that may be NULL, its name and a line of detail, which
 * `layout` puts beside or below the name. */
static GtkWidget *
dress_button (GtkWidget *button, char key, GtkWidget *picture, const char *name, const char *detail,
              GtkOrientation layout)
{
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8));
  GtkBox *texts = GTK_BOX (gtk_box_new (layout, layout == GTK_ORIENTATION_HORIZONTAL ? 14 : 0));
  GtkWidget *cap = g_object_new (GTK_TYPE_LABEL, "label", (char[]){ key, '\0' }, "valign",
                                 GTK_ALIGN_CENTER, "opacity", key != '\0' ? 1.0 : 0.0, NULL);

  gtk_widget_add_css_class (cap, "key");
  gtk_box_append (row, cap);
  if (picture != NULL)
    gtk_box_append (row, picture);
  gtk_box_append (texts, line_new (name, "heading"));
  if (detail != NULL)
    gtk_box_append (texts, line_new (detail, "caption"));
  gtk_widget_set_valign (GTK_WIDGET (texts), GTK_ALIGN_CENTER);
  gtk_box_append (row, GTK_WIDGET (texts));
  gtk_button_set_child (GTK_BUTTON (button), GTK_WIDGET (row));
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, detail ? detail : "", -1);
  return button;
}

GtkWidget *
sol_button_set_key (GtkWidget *button, char key, const char *name)
{
  return dress_button (button, key, NULL, name, NULL, GTK_ORIENTATION_HORIZONTAL);
}

static GtkWidget *
answer_new (char key, const char *label)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "focus-on-click", FALSE, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "y", key);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "game.key");
  return sol_button_set_key (button, key, label);
}

GtkWidget *
sol_card_answers_new (SolPlayState *state)
{
  if (sol_play_state_get_screen (state) != SOL_SCREEN_NIGHT)
    return NULL;

  const gboolean ended = sol_play_state_get_game (state)->ending != SOL_ENDING_NONE;
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);

  gtk_widget_add_css_class (row, "answers");
  gtk_box_append (GTK_BOX (row), answer_new ('G', ended ? _ ("Play again") : _ ("Begin the day")));
  if (ended || sol_play_state_get_veil (state) == NULL)
    gtk_box_append (GTK_BOX (row), answer_new ('J', ended ? _ ("Back to the editor")
                                                          : _ ("Watch the night again")));
  return row;
}

static GtkBox *
build_think (SolPlayState *state, const SolScenario *scenario, const SolGame *game)
{
  GtkBox *column = column_new (_ ("Thoughts"));
  g_autoptr (GtkSizeGroup) headings = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);

  for (SolThought thought = 0; thought < SOL_N_THOUGHTS; thought++)
    {
      g_autofree char *text = sol_think (scenario, game, thought);

      if (text == NULL)
        continue;

      GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 18));
      GtkWidget *heading = g_object_new (GTK_TYPE_LABEL, "label", sol_thought_heading (thought),
                                         "xalign", 0.0, "yalign", 0.0, NULL);
      GtkWidget *paragraph = sol_paragraph_new (text, "prose");
      gtk_widget_add_css_class (heading, "card-heading");
      gtk_size_group_add_widget (headings, heading);
      gtk_widget_set_hexpand (paragraph, TRUE);
      gtk_box_append (row, heading);
      gtk_box_append (row, paragraph);
      gtk_box_append (column, GTK_WIDGET (row));
    }
  return column;
}

static GtkBox *
build_choose (SolPlayState *state, const SolScenario *scenario, const SolGame *game)
{
  GtkBox *column = column_new (_ ("What will he do?"));
  GtkGrid *grid = add_grid (column, 3, 0);
  SolAction choices[SOL_MAX_CHOICES];
  const guint count = sol_list_choices (game, choices);

  gtk_grid_set_column_homogeneous (grid, TRUE);
  for (guint i = 0; i < count; i++)
    {
      const SolRefusal refusal = sol_game_check (game, choices[i]);
      g_autofree char *name = sol_tell_choice (scenario, game, choices[i]);
      g_autofree char *detail = refusal == SOL_ALLOWED
                                    ? sol_tell_choice_detail (game, choices[i])
                                    : sol_tell_refusal (scenario, game, choices[i], refusal);
      GtkWidget *button = sol_action_button_new (name, choices[i]);

      gtk_widget_add_css_class (button, "choice");
      if (refusal != SOL_ALLOWED)
        gtk_widget_add_css_class (button, "refused");
      dress_button (button, sol_key_for_choice (i), NULL, name, detail,
                    choices[i].kind == SOL_ACTION_USE ? GTK_ORIENTATION_VERTICAL
                                                      : GTK_ORIENTATION_HORIZONTAL);
      gtk_grid_attach (grid, button, 0, (int) i, 1, 1);
    }
  return column;
}

static void
draw_shield (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer lord)
{
  sol_art_shield (cr, GPOINTER_TO_UINT (lord), 0, (height - SHIELD_SIZE) / 2.0, SHIELD_SIZE);
}

static GtkWidget *
lord_button_new (const SolScenario *scenario, const SolGame *game, guint lord)
{
  const SolLordRecord *record = &game->image.lords[lord];
  const SolPhrase name = sol_phrase_capitalise (sol_lord_name (scenario, lord));
  g_autofree char *time = record->life != 0 ? sol_tell_time (record->time) : g_strdup (_ ("Dead"));
  GtkWidget *button = sol_action_button_new (name.text, sol_action (SOL_ACTION_LORD, lord));
  GtkWidget *shield = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SHIELD_SIZE,
                                    "content-height", SHIELD_SIZE, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (shield), draw_shield, GUINT_TO_POINTER (lord),
                                  NULL);
  gtk_widget_set_tooltip_text (button,
                               sol_phrase_capitalise (sol_place_name (scenario, record->at)).text);
  gtk_widget_add_css_class (button, "lord");
  if (record->life == 0)
    gtk_widget_add_css_class (button, "refused");
  return dress_button (button, sol_lord_key (lord), shield, name.text, time,
                       GTK_ORIENTATION_VERTICAL);
}

static GtkBox *
build_select (SolPlayState *state, const SolScenario *scenario, const SolGame *game)
{
  GtkBox *column = column_new (_ ("Whose eyes will you borrow?"));
  GtkGrid *grid = add_grid (column, 6, 6);
  int count = 0;

  gtk_grid_set_column_homogeneous (grid, TRUE);
  for (guint lord = 0; lord < SOL_N_LORDS; lord++)
    if (sol_lord_is_listed (scenario, game, lord))
      {
        gtk_grid_attach (grid, lord_button_new (scenario, game, lord), count % LORD_COLUMNS,
                         count / LORD_COLUMNS, 1, 1);
        count++;
      }
  return column;
}

static GtkBox *
build_ending (SolPlayState *state, const SolScenario *scenario, const SolGame *game)
{
  const guint day = sol_image_days (&game->image) + 1;
  g_autofree char *title = g_strdup_printf (
      sol_ending_is_victory (game->ending) ? _ ("Victory on day %u") : _ ("Defeat on day %u"), day);
  g_autofree char *tale = sol_tell_ending (scenario, game, sol_play_state_get_night (state));
  GtkBox *column = column_new (title);

  gtk_box_append (column, sol_paragraph_new (tale, "prose"));
  return column;
}

static GtkBox *
build_night (SolPlayState *state, const SolScenario *scenario, const SolGame *game)
{
  if (game->ending != SOL_ENDING_NONE)
    return build_ending (state, scenario, game);

  const gboolean veiled = sol_play_state_get_veil (state) != NULL;
  g_autofree char *news =
      sol_log_news (sol_play_state_get_night (state), veiled ? game : NULL, "\n");
  GtkBox *column = column_new (_ ("News of the night"));

  gtk_box_append (column, sol_paragraph_new (news, "prose"));
  return column;
}

/* The first cell is a name and the rest are figures. */
static void
add_row (GtkGrid *grid, int row, const char *const *cells, const char *style_class)
{
  for (int i = 0; cells[i] != NULL; i++)
    {
      GtkWidget *label = line_new (cells[i], style_class);

      gtk_widget_add_css_class (label, "numeric");
      gtk_label_set_xalign (GTK_LABEL (label), i > 0);
      gtk_widget_set_hexpand (label, i == 0);
      gtk_grid_attach (grid, label, i, row, 1, 1);
    }
}

static char *
count_men (int units)
{
  return g_strdup_printf ("%d", units * SOL_MEN_PER_UNIT);
}

static int
add_side (GtkGrid *grid, int row, SolPlayState *state, const SolBattle *battle, SolSide side)
{
  const SolScenario *scenario = sol_play_state_get_scenario (state);
  const char *const headings[] = { side == SOL_SIDE_FREE ? _ ("The Free")
                                                         : sol_villain_name (scenario),
                                   _ ("Men"),
                                   _ ("Chance"),
                                   _ ("Slew"),
                                   C_ ("men", "Lost"),
                                   NULL };

  add_row (grid, row++, headings, "card-heading");
  for (guint i = 0; i < battle->muster.n_forces[side]; i++)
    {
      const SolForce *force = &battle->muster.forces[side][i];
      g_autofree char *name = sol_tell_force (scenario, sol_play_state_get_night (state), force);
      g_autofree char *men = sol_tell_men (force->size, force->arm);
      g_autofree char *chance = g_strdup_printf (_ ("%.0f%%"), force->chance * 100.0 / 256);
      g_autofree char *slew = count_men (force->kills);
      g_autofree char *lost = count_men (force->size - force->left);

      add_row (grid, row++, (const char *const[]){ name, men, chance, slew, lost, NULL }, NULL);
    }
  return row;
}

static int
add_champions (GtkGrid *grid, int row, const SolScenario *scenario, const SolBattle *battle)
{
  if (battle->muster.lords != 0)
    add_row (grid, row++, (const char *const[]){ _ ("In person"), "", "", _ ("Slew"), NULL },
             "card-heading");
  for (guint lord = 0; lord < SOL_N_LORDS; lord++)
    if ((battle->muster.lords >> lord & 1) != 0)
      {
        const SolPhrase name = sol_phrase_capitalise (sol_lord_name (scenario, lord));
        g_autofree char *slew = count_men (battle->slew[lord]);

        add_row (grid, row++, (const char *const[]){ name.text, "", "", slew, NULL }, NULL);
      }
  return row;
}

static GtkBox *
build_battle (SolPlayState *state, const SolScenario *scenario, const SolGame *game)
{
  const SolEntry *entry = sol_play_state_get_battle (state);
  const SolBattle *battle = entry->event.battle;
  g_autofree char *title =
      g_strdup_printf (_ ("Battle at %s"), sol_place_name (scenario, entry->event.cell).text);
  g_autofree char *note = g_strdup_printf (
      _ ("The ice fear was %u. A chance is how often an army’s blows land, and how often it turns a blow aside."),
      battle->fear);
  GtkBox *column = column_new (title);

  gtk_box_append (column, sol_paragraph_new (entry->text, "prose"));

  GtkGrid *grid = add_grid (column, 3, 24);
  int row = add_side (grid, 0, state, battle, SOL_SIDE_FREE);
  row = add_side (grid, row, state, battle, SOL_SIDE_DARK);
  add_champions (grid, row, scenario, battle);
  gtk_box_append (column, sol_paragraph_new (note, "caption"));
  return column;
}

GtkWidget *
sol_card_new (SolPlayState *state)
{
  static GtkBox *(*const builders[]) (SolPlayState *, const SolScenario *, const SolGame *) = {
    [SOL_SCREEN_THINK] = build_think,   [SOL_SCREEN_CHOOSE] = build_choose,
    [SOL_SCREEN_SELECT] = build_select, [SOL_SCREEN_NIGHT] = build_night,
    [SOL_SCREEN_BATTLE] = build_battle,
  };
  const SolScreen screen = sol_play_state_get_screen (state);

  if (screen == SOL_SCREEN_LOOK)
    return NULL;
  return GTK_WIDGET (builders[screen](state, sol_play_state_get_scenario (state),
                                      sol_play_state_get_game (state)));
}
