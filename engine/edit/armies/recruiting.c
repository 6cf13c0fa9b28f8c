/* Who can recruit whom, and finding the two key bytes that say so.
 *
 * Each bit of the keys is a circle: every lord who has it in his first key recruits every lord who
 * has it in his second. Granting a wish means covering its pairs with eight circles that hold no
 * unwanted pair, which is hard in general. A random walk does it well: take a pair that is not yet
 * granted, and bend to it the circle that loses least. */
#include "engine/edit/armies/recruiting.h"

enum
{
  N_CIRCLES = 8,
  WALK_STEPS = 6000,
  WHIM_PERCENT = 4, /* of steps that bend any circle, to get out of a dead end */
};

/* Sets of lords, a bit each. */
typedef struct
{
  guint32 recruiters, recruits;
} Circle;

typedef struct
{
  Circle of[N_CIRCLES];
} Circles;

typedef struct
{
  SolRecruiting open, wanted;
  SolRecruiting allowed; /* wanted, or of no matter */
  SolRecruiting changed; /* where the wish differs from the present keys */
  Circles circles;
} Search;

static guint
count_bits (guint32 bits)
{
  return (guint) __builtin_popcount (bits);
}

static guint
first_bit (guint32 bits)
{
  return (guint) __builtin_ctz (bits);
}

guint
sol_recruiting_count (const SolRecruiting *chart)
{
  guint count = 0;

  for (guint a = 0; a < SOL_N_LORDS; a++)
    count += count_bits (chart->rows[a]);
  return count;
}

void
sol_recruiting_open_pairs (const SolScenario *scenario, SolRecruiting *pairs)
{
  guint32 used = 0;

  for (guint a = 0; a < SOL_N_LORDS; a++)
    used |= (guint32) !scenario->lords[a].unused << a;
  for (guint a = 0; a < SOL_N_LORDS; a++)
    pairs->rows[a] = used >> a & 1 ? used & ~(1U << a | 1U << SOL_LORD_MOONPRINCE) : 0;
}

static Circles
read_circles (const SolScenario *scenario)
{
  Circles circles = { 0 };

  for (guint k = 0; k < N_CIRCLES; k++)
    for (guint a = 0; a < SOL_N_LORDS; a++)
      {
        circles.of[k].recruiters |= (scenario->lords[a].record.recruits >> k & 1U) << a;
        circles.of[k].recruits |= (scenario->lords[a].record.recruited_by >> k & 1U) << a;
      }
  return circles;
}

static guint32
recruits_of (const Circles *circles, guint recruiter)
{
  guint32 recruits = 0;

  for (guint k = 0; k < N_CIRCLES; k++)
    if (circles->of[k].recruiters >> recruiter & 1)
      recruits |= circles->of[k].recruits;
  return recruits;
}

void
sol_recruiting_get (const SolScenario *scenario, SolRecruiting *chart)
{
  Circles circles = read_circles (scenario);

  sol_recruiting_open_pairs (scenario, chart);
  for (guint a = 0; a < SOL_N_LORDS; a++)
    chart->rows[a] &= recruits_of (&circles, a);
}

guint32
sol_recruiting_within_reach (const SolScenario *scenario)
{
  SolRecruiting chart;
  guint32 alive = 0, reached = 0, done = 0;

  sol_recruiting_get (scenario, &chart);
  for (guint a = 0; a < SOL_N_LORDS; a++)
    {
      const SolLord *lord = &scenario->lords[a];

      alive |= (guint32) (!lord->unused && lord->record.life != 0) << a;
      reached |= (guint32) sol_lord_is_selectable (&lord->record, a) << a;
    }
  for (reached &= alive; reached != done;)
    {
      guint next = first_bit (reached & ~done);

      done |= 1U << next;
      reached |= chart.rows[next] & alive;
    }
  return reached;
}

/* ---- The exact search ---- */

/* Whom all of some recruiters may recruit. */
static guint32
allowed_to_all (const Search *search, guint32 recruiters)
{
  guint32 allowed = G_MAXUINT32;

  for (; recruiters != 0; recruiters &= recruiters - 1)
    allowed &= search->allowed.rows[first_bit (recruiters)];
  return allowed;
}

/* The largest circle that holds a pair and all of its old recruiters who allow it. */
static Circle
bend (const Search *search, Circle circle, guint recruiter, guint recruit)
{
  Circle bent = { 1U << recruiter, 0 };
  guint32 useful = 0;

  for (guint32 rest = circle.recruiters; rest != 0; rest &= rest - 1)
    bent.recruiters |= (search->allowed.rows[first_bit (rest)] >> recruit & 1) << first_bit (rest);
  bent.recruits = allowed_to_all (search, bent.recruiters);
  bent.recruiters = 0;
  for (guint a = 0; a < SOL_N_LORDS; a++)
    if (!(bent.recruits & ~search->allowed.rows[a]) && bent.recruits & search->wanted.rows[a])
      {
        bent.recruiters |= 1U << a;
        useful |= search->wanted.rows[a];
      }
  bent.recruits &= useful;
  return bent;
}

/* The wanted pairs that no circle grants, and those that just one does. */
typedef struct
{
  SolRecruiting none, one;
} Coverage;

static void
measure_coverage (const Search *search, Coverage *coverage)
{
  for (guint a = 0; a < SOL_N_LORDS; a++)
    {
      guint32 once = 0, twice = 0;

      for (const Circle *circle = search->circles.of; circle < search->circles.of + N_CIRCLES;
           circle++)
        {
          guint32 granted = circle->recruiters >> a & 1 ? circle->recruits : 0;

          twice |= once & granted;
          once |= granted;
        }
      coverage->none.rows[a] = search->wanted.rows[a] & ~once;
      coverage->one.rows[a] = search->wanted.rows[a] & once & ~twice;
    }
}

/* How many more pairs are granted if one circle becomes another. */
static int
count_gain (const Coverage *coverage, Circle old, Circle bent)
{
  int gain = 0;

  for (guint32 rest = old.recruiters | bent.recruiters; rest != 0; rest &= rest - 1)
    {
      guint a = first_bit (rest);
      guint32 before = old.recruiters >> a & 1 ? old.recruits : 0;
      guint32 after = bent.recruiters >> a & 1 ? bent.recruits : 0;

      gain += (int) count_bits (after & coverage->none.rows[a]);
      gain -= (int) count_bits (before & ~after & coverage->one.rows[a]);
    }
  return gain;
}

/* One of the bits of a set that is not empty. */
static guint
draw_bit (GRand *rand, guint32 bits)
{
  for (int skip = g_rand_int_range (rand, 0, (int) count_bits (bits)); skip > 0; skip--)
    bits &= bits - 1;
  return first_bit (bits);
}

/* Grants one more pair, perhaps at the cost of others. Returns false if none is missing. */
static bool
take_step (Search *search, GRand *rand)
{
  guint first = (guint) g_rand_int_range (rand, 0, N_CIRCLES), chosen = first, recruiter, recruit;
  guint tries = g_rand_int_range (rand, 0, 100) < WHIM_PERCENT ? 1 : N_CIRCLES;
  guint32 wanting = 0;
  int most = G_MININT;
  Coverage coverage;

  measure_coverage (search, &coverage);
  for (guint a = 0; a < SOL_N_LORDS; a++)
    wanting |= (guint32) (coverage.none.rows[a] != 0) << a;
  if (wanting == 0)
    return false;
  recruiter = draw_bit (rand, wanting);
  recruit = draw_bit (rand, coverage.none.rows[recruiter]);
  for (guint i = 0; i < tries; i++)
    {
      guint k = (first + i) % N_CIRCLES;
      Circle old = search->circles.of[k];
      int gain = count_gain (&coverage, old, bend (search, old, recruiter, recruit));

      if (gain > most)
        {
          most = gain;
          chosen = k;
        }
    }
  search->circles.of[chosen] = bend (search, search->circles.of[chosen], recruiter, recruit);
  return true;
}

static bool
solve_exactly (Search *search, const Circles *present)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1); /* the same wish always gets the same keys */

  search->circles = *present;
  for (Circle *circle = search->circles.of; circle < search->circles.of + N_CIRCLES; circle++)
    circle->recruits &= allowed_to_all (search, circle->recruiters);
  for (guint step = 0; step < WALK_STEPS; step++)
    if (!take_step (search, rand))
      return true;
  return false;
}

/* ---- The nearest miss ---- */

/* A miss of what the author has just asked for outweighs all others together. */
static guint
count_misses (const Search *search, const Circles *circles)
{
  guint misses = 0;

  for (guint a = 0; a < SOL_N_LORDS; a++)
    {
      guint32 missed = (recruits_of (circles, a) & search->open.rows[a]) ^ search->wanted.rows[a];

      if (missed != 0)
        misses += count_bits (missed)
                  + count_bits (missed & search->changed.rows[a]) * SOL_N_LORDS * SOL_N_LORDS;
    }
  return misses;
}

static void
join (Circle *circle, guint recruiter, guint recruit)
{
  circle->recruiters |= 1U << recruiter;
  circle->recruits |= 1U << recruit;
}

static void
grant (Search *search, guint recruiter, guint recruit)
{
  Circles best = search->circles;
  guint fewest = G_MAXUINT;

  for (guint k = 0; k < N_CIRCLES; k++)
    {
      Circles trial = search->circles;
      guint misses;

      join (&trial.of[k], recruiter, recruit);
      misses = count_misses (search, &trial);
      if (misses < fewest)
        {
          fewest = misses;
          best = trial;
        }
    }
  search->circles = best;
}

static Circle *
find_empty (Circles *circles)
{
  for (guint k = 0; k < N_CIRCLES; k++)
    if (circles->of[k].recruiters == 0 || circles->of[k].recruits == 0)
      return &circles->of[k];
  return NULL;
}

/* Takes one of the pair out of each circle that holds both. If a circle is spare, the recruiter
 * keeps his other recruits in that. */
static void
deny (Search *search, guint recruiter, guint recruit)
{
  for (guint k = 0; k < N_CIRCLES; k++)
    {
      Circles one = search->circles, other = search->circles;
      Circle *spare = find_empty (&one);

      if (!(one.of[k].recruiters >> recruiter & one.of[k].recruits >> recruit & 1))
        continue;
      one.of[k].recruiters &= ~(1U << recruiter);
      if (spare != NULL)
        *spare = (Circle){ 1U << recruiter, search->wanted.rows[recruiter] };
      other.of[k].recruits &= ~(1U << recruit);
      search->circles = count_misses (search, &one) < count_misses (search, &other) ? one : other;
    }
}

static void
force_changes (Search *search)
{
  for (guint a = 0; a < SOL_N_LORDS; a++)
    for (guint32 changed = search->changed.rows[a]; changed != 0; changed &= changed - 1)
      {
        guint b = first_bit (changed);

        if (!sol_recruiting_has (&search->wanted, a, b))
          deny (search, a, b);
        else if (!(recruits_of (&search->circles, a) >> b & 1))
          grant (search, a, b);
      }
}

/* Moves single lords in and out of circles while that helps, and returns the misses left. */
static guint
polish (Search *search)
{
  guint fewest = count_misses (search, &search->circles);

  for (guint before = G_MAXUINT; fewest < before;)
    {
      before = fewest;
      for (guint i = 0; i < 2 * N_CIRCLES * SOL_N_LORDS; i++)
        {
          Circle *circle = &search->circles.of[i / 2 % N_CIRCLES];
          guint32 *members = i % 2 ? &circle->recruits : &circle->recruiters;
          guint32 lord = 1U << i / (2 * N_CIRCLES);
          guint misses;

          *members ^= lord;
          misses = count_misses (search, &search->circles);
          if (misses < fewest)
            fewest = misses;
          else
            *members ^= lord;
        }
    }
  return fewest;
}

/* Tries giving up each circle in turn, and none. */
static void
solve_nearly (Search *search, const Circles *present)
{
  Circles best = *present;
  guint fewest = G_MAXUINT;

  for (guint dropped = N_CIRCLES + 1; dropped-- > 0;)
    {
      guint misses;

      search->circles = *present;
      if (dropped < N_CIRCLES)
        search->circles.of[dropped] = (Circle){ 0 };
      force_changes (search);
      misses = polish (search);
      if (misses < fewest)
        {
          fewest = misses;
          best = search->circles;
        }
    }
  search->circles = best;
}

static void
write_plan (const Search *search, SolKeyPlan *plan)
{
  memset (plan, 0, sizeof *plan);
  for (guint a = 0; a < SOL_N_LORDS; a++)
    {
      guint32 granted = recruits_of (&search->circles, a) & search->open.rows[a];

      plan->gained.rows[a] = granted & ~search->wanted.rows[a];
      plan->lost.rows[a] = search->wanted.rows[a] & ~granted;
      for (guint k = 0; k < N_CIRCLES; k++)
        {
          plan->recruits[a] |= (guint8) ((search->circles.of[k].recruiters >> a & 1) << k);
          plan->recruited_by[a] |= (guint8) ((search->circles.of[k].recruits >> a & 1) << k);
        }
    }
}

bool
sol_recruiting_solve (const SolScenario *scenario, const SolRecruiting *wish, SolKeyPlan *plan)
{
  Circles present = read_circles (scenario);
  Search search;

  sol_recruiting_open_pairs (scenario, &search.open);
  for (guint a = 0; a < SOL_N_LORDS; a++)
    {
      search.wanted.rows[a] = wish->rows[a] & search.open.rows[a];
      search.allowed.rows[a] = wish->rows[a] | ~search.open.rows[a];
      search.changed.rows[a] =
          (recruits_of (&present, a) & search.open.rows[a]) ^ search.wanted.rows[a];
    }
  if (!solve_exactly (&search, &present))
    solve_nearly (&search, &present);
  write_plan (&search, plan);
  return count_misses (&search, &search.circles) == 0;
}

void
sol_recruiting_apply (SolScenario *scenario, const SolKeyPlan *plan)
{
  for (guint a = 0; a < SOL_N_LORDS; a++)
    {
      scenario->lords[a].record.recruits = plan->recruits[a];
      scenario->lords[a].record.recruited_by = plan->recruited_by[a];
    }
}
