/* What the Spectrum formats leave out of a scenario. */
#include "io/spectrum/loss.h"

#include "engine/world/classic.h"
#include "engine/world/names.h"
#include "io/spectrum/fit.h"
#include "io/spectrum/memory.h"

#include <glib/gi18n-lib.h>
#include <zlib.h>

/* The CRC-32 of the original's domains from where a saved game ends. */
#define ORIGINAL_UNSAVED_DOMAINS 0x7570F9FAU

enum
{
  SAVED_DOMAINS = SOL_SAVE_SIZE - offsetof (SolImage, domains),
};

void
sol_loss_of_any_export (const SolScenario *scenario, SolReport *report)
{
  const SolHouseRules *rules = &scenario->rules;

  if (rules->extra_sight != 0 || rules->cost_by_terrain_left || rules->start_delays)
    sol_report_loss (
        report,
        _ ("A Spectrum cannot run house rules: regiments would march as they did in 1984."));
  if (rules->revenge)
    sol_report_loss (
        report,
        _ ("A Spectrum cannot run house rules: Revenge nights, with their mist and self-willed lords, would be left out."));
  if (rules->relics)
    sol_report_loss (report,
                     _ ("A Spectrum cannot run house rules: the relics would be left out."));
  if (scenario->title[0] || scenario->author[0] || scenario->briefing[0] || scenario->notes[0])
    sol_report_note (
        report,
        _ ("The title, author, briefing and notes stay in the scenario: the game has no room for them."));
}

static guint32
unsaved_checksum (const SolImage *image)
{
  return (guint32) crc32 (0, image->domains + SAVED_DOMAINS, SOL_N_CELLS - SAVED_DOMAINS);
}

static void
compare_domains (const SolImage *image, const SolScenario *running, SolReport *report)
{
  SolImage other;

  if (running != NULL)
    sol_scenario_compile (running, &other);
  if (unsaved_checksum (image)
      != (running != NULL ? unsaved_checksum (&other) : ORIGINAL_UNSAVED_DOMAINS))
    sol_report_loss (
        report,
        _ ("A saved game holds only the first three rows of domains. The other 58 would stay those of the running game, which differ, so places would have wrong names."));
}

static void
add_if_different (GString *list, const char *ours, const char *shown)
{
  if (g_ascii_strcasecmp (ours, shown) != 0)
    sol_list_append (list, ", ", ours);
}

static void
compare_names (const SolScenario *scenario, const SolImage *image, const SolScenario *running,
               const SolWords *words, SolReport *report)
{
  const guint64 named = sol_fit_named_domains (scenario);
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 1; i < SOL_N_DOMAINS; i++)
    if (named >> i & 1)
      add_if_different (list, sol_domain_name (scenario, i).text,
                        sol_domain_name (running, i).text);
  for (guint i = 0; i < SOL_N_LORDS; i++)
    if (!scenario->lords[i].unused && scenario->lords[i].name[0] != '\0')
      add_if_different (list, scenario->lords[i].name, words->text[image->lords[i].word]);
  add_if_different (list, sol_villain_name (scenario), sol_villain_name (running));
  if (list->len > 0)
    sol_report_loss (
        report,
        _ ("This format holds no names, so the running game would show its own in place of: %s."),
        list->str);
}

void
sol_loss_of_landmarks (const SolScenario *scenario, const SolScenario *running, SolReport *report)
{
  if (!sol_cell_equal (scenario->tower, running->tower))
    sol_report_loss (report,
                     _ ("This format cannot move the tower of fear, which would stay at %u,%u."),
                     running->tower.x, running->tower.y);
  if (!sol_cell_equal (scenario->lake, running->lake))
    sol_report_loss (
        report,
        _ ("This format cannot move the lake that destroys the Crown, which would stay at %u,%u."),
        running->lake.x, running->lake.y);
}

void
sol_loss_of_part (const SolScenario *scenario, gsize size, const SolScenario *running,
                  SolReport *report)
{
  g_autoptr (SolScenario) classic = NULL;
  SolImage image;
  SolWords words;

  sol_scenario_compile (scenario, &image);
  if (size < SOL_IMAGE_SIZE)
    compare_domains (&image, running, report);
  if (running != NULL)
    sol_scenario_words (running, &words);
  else
    {
      running = classic = g_new (SolScenario, 1);
      sol_scenario_init_from_image (classic, &image);
      sol_classic_words (&words);
    }
  compare_names (scenario, &image, running, &words, report);
  sol_loss_of_landmarks (scenario, running, report);
  sol_report_note (
      report,
      _ ("Hints and endings, and the fear until the first dusk, stay those of the running game."));
}
