/* solstice-cli render: a poster of the map, or the landscape from a cell. */
#include "editor/cli/cli.h"
#include "editor/draw/poster.h"
#include "engine/world/names.h"

#include <glib/gi18n-lib.h>
#include <string.h>

typedef struct
{
  char *cell, *view, *time;
  gboolean players, dark;
} Arguments;

static void
clear_arguments (Arguments *arguments)
{
  g_free (arguments->cell);
  g_free (arguments->view);
  g_free (arguments->time);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Arguments, clear_arguments)

static bool
parse_direction (const char *text, SolDirection *direction)
{
  static const char *const points[] = { "n", "ne", "e", "se", "s", "sw", "w", "nw" };

  for (*direction = 0; *direction < SOL_N_DIRECTIONS; ++*direction)
    if (g_ascii_strcasecmp (text, sol_directions[*direction].id) == 0
        || g_ascii_strcasecmp (text, points[*direction]) == 0
        || (g_ascii_digit_value (text[0]) == (int) *direction && text[1] == '\0'))
      return true;
  return false;
}

static bool
parse_view (const SolCli *cli, const char *text, SolView *view)
{
  g_autofree char *cell = g_strdup (text);
  char *comma = strrchr (cell, ',');

  if (comma == NULL || comma == strchr (cell, ',')
      || !parse_direction (g_strstrip (comma + 1), &view->facing))
    {
      sol_cli_misuse (
          cli, _ ("“%s” is not a view; give a cell and a direction, as in 12,41,northeast"), text);
      return false;
    }
  *comma = '\0';
  return sol_cli_cell (cli, cell, &view->from);
}

static bool
parse_time (const SolCli *cli, const char *text, SolView *view)
{
  static const struct
  {
    const char *id;
    guint time;
  } times[] = { { "dawn", SOL_DAWN }, { "day", SOL_DAWN / 2 }, { "dusk", 1 }, { "night", 0 } };

  for (guint i = 0; i < G_N_ELEMENTS (times); i++)
    if (g_ascii_strcasecmp (text, times[i].id) == 0)
      {
        view->time = times[i].time;
        return true;
      }
  sol_cli_misuse (cli, _ ("“%s” is not a time of day; use dawn, day, dusk or night"), text);
  return false;
}

static bool
parse_arguments (const SolCli *cli, const Arguments *arguments, SolPosterOptions *options,
                 SolView *view)
{
  guint64 cell = SOL_POSTER_USUAL_CELL;

  if (!sol_picture_format_for (cli->operands[1], &options->format))
    sol_cli_misuse (cli, _ ("%s: a picture’s name must end in .png, .svg or .pdf"),
                    cli->operands[1]);
  else if (arguments->view != NULL && (arguments->players || arguments->dark))
    sol_cli_misuse (cli, _ ("--players and --dark are for posters; leave them out with --view"));
  else if (arguments->view == NULL && arguments->time != NULL)
    sol_cli_misuse (cli, _ ("--time is for landscapes; add --view X,Y,DIRECTION"));
  else if (sol_cli_number (cli, "--cell", arguments->cell, SOL_POSTER_MIN_CELL, SOL_POSTER_MAX_CELL,
                           &cell))
    {
      options->cell = (int) cell;
      options->players = arguments->players;
      options->dark = arguments->dark;
      view->width = options->cell * 40;
      view->height = view->width * 9 / 16;
      return arguments->view == NULL
             || (parse_view (cli, arguments->view, view)
                 && parse_time (cli, arguments->time != NULL ? arguments->time : "day", view));
    }
  return false;
}

static GBytes *
render_view (const SolScenario *scenario, SolView view, SolPictureFormat format)
{
  SolPhrase name = sol_phrase_capitalise (sol_place_name (scenario, view.from));
  g_autofree char *sentence = sol_landscape_caption (scenario, view.from, view.facing);

  view.name = name.text;
  view.sentence = sentence;
  return sol_poster_render_view (scenario, &view, format);
}

static SolExit
render (const SolCli *cli, const SolPosterOptions *options, const SolView *view)
{
  g_autoptr (SolScenario) scenario = sol_cli_load (cli, cli->operands[0]);
  g_autoptr (GError) error = NULL;

  if (scenario == NULL)
    return SOL_EXIT_BAD_INPUT;

  g_autoptr (GBytes) bytes = view != NULL ? render_view (scenario, *view, options->format)
                                          : sol_poster_render (scenario, options);

  return sol_file_save (cli->operands[1], bytes, &error) ? SOL_EXIT_OK : sol_cli_fail (error);
}

SolExit
sol_cli_render (SolCli *cli)
{
  g_auto (Arguments) arguments = { 0 };
  const GOptionEntry entries[] = {
    { "cell", 0, 0, G_OPTION_ARG_STRING, &arguments.cell,
      N_ ("Pixels to a cell, from 8 to 128 (32 if not given)"), N_ ("PIXELS") },
    { "players", 0, 0, G_OPTION_ARG_NONE, &arguments.players,
      N_ ("Leave out objects, enemies and routes"), NULL },
    { "dark", 0, 0, G_OPTION_ARG_NONE, &arguments.dark, N_ ("Draw the map by moonlight"), NULL },
    { "view", 0, 0, G_OPTION_ARG_STRING, &arguments.view,
      N_ ("Draw the landscape from a cell instead of the map"), N_ ("X,Y,DIRECTION") },
    { "time", 0, 0, G_OPTION_ARG_STRING, &arguments.time,
      N_ ("The landscape’s light: dawn, day, dusk or night"), N_ ("TIME") },
    G_OPTION_ENTRY_NULL,
  };
  SolPosterOptions options = { 0 };
  SolView view = { 0 };

  if (!sol_cli_parse (cli, entries, 2, 2) || !parse_arguments (cli, &arguments, &options, &view))
    return SOL_EXIT_USAGE;
  return render (cli, &options, arguments.view != NULL ? &view : NULL);
}
