/* Who can recruit whom, and finding the two key bytes that say so.
 *
 * Each bit of the keys is a circle: every lord who has it in his first key recruits every lord who
 * has it in his second. Granting a wish means covering its pairs with eight circles that hold no
 * unwanted pair, which a backtracking search does, the most constrained pair first. */
#include "engine/armies/recruiting.h"

enum
{
  N_CIRCLES = 8,
  REPAIR_STEPS = 300,   /* for a search that keeps some of the circles */
  AFRESH_STEPS = 20000, /* for the one that keeps none */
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
  guint steps_left;
} Search;

typedef struct
{
  guint recruiter, recruit;
  guint8 circles; /* that could take the pair */
} Choice;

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
      reached |= (guint32) (a < SOL_N_COMPANIONS || lord->record.command == SOL_COMMAND_RECRUITED)
                 << a;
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

static bool
is_empty (Circle circle)
{
  return circle.recruiters == 0 && circle.recruits == 0;
}

/* Finds the wanted pair not yet granted that the fewest circles could take; false if none is. */
static bool
choose_pair (const Search *search, Choice *best)
{
  guint32 room[N_CIRCLES];
  guint fewest = N_CIRCLES + 1;

  for (guint k = 0; k < N_CIRCLES; k++)
    room[k] = allowed_to_all (search, search->circles.of[k].recruiters);
  for (guint a = 0; a < SOL_N_LORDS && fewest > 0; a++)
    {
      guint32 missing = search->wanted.rows[a] & ~recruits_of (&search->circles, a);
      guint32 takes[N_CIRCLES], at_most[N_CIRCLES + 1];

      if (missing == 0)
        continue;
      for (guint n = 0; n <= N_CIRCLES; n++)
        at_most[n] = missing;
      for (guint k = 0; k < N_CIRCLES; k++)
        {
          takes[k] = search->circles.of[k].recruits & ~search->allowed.rows[a] ? 0 : room[k];
          for (guint n = N_CIRCLES; n > 0; n--)
            at_most[n] = (at_most[n] & ~takes[k]) | at_most[n - 1];
          at_most[0] &= ~takes[k];
        }
      for (guint n = 0; n < fewest; n++)
        if (at_most[n] != 0)
          {
            fewest = n;
            *best = (Choice){ a, first_bit (at_most[n]), 0 };
            for (guint k = 0; k < N_CIRCLES; k++)
              best->circles |= (guint8) ((takes[k] >> best->recruit & 1) << k);
          }
    }
  return fewest <= N_CIRCLES;
}

static void
join (Circle *circle, guint recruiter, guint recruit)
{
  circle->recruiters |= 1U << recruiter;
  circle->recruits |= 1U << recruit;
}

/* The order in which to try circles: those that hold one of the pair already, then the others, and
 * an empty one last. */
static guint
rank (Circle circle, const Choice *choice)
{
  if (is_empty (circle))
    return 2;
  return !((circle.recruiters >> choice->recruiter | circle.recruits >> choice->recruit) & 1);
}

static bool
cover (Search *search)
{
  Choice choice = { 0 };

  if (!choose_pair (search, &choice))
    return true;
  for (guint pass = 0; pass <= 2; pass++)
    for (guint k = 0; k < N_CIRCLES; k++)
      {
        Circle *circle = &search->circles.of[k];
        Circle before = *circle;

        if (!(choice.circles >> k & 1) || rank (before, &choice) != pass)
          continue;
        if (search->steps_left == 0)
          return false;
        search->steps_left--;
        join (circle, choice.recruiter, choice.recruit);
        if (cover (search))
          return true;
        *circle = before;
        if (is_empty (before))
          return false; /* the other empty ones would fare no better */
      }
  return false;
}

static bool
cover_without (Search *search, const Circles *start, guint dropped, guint steps)
{
  for (guint k = 0; k < N_CIRCLES; k++)
    search->circles.of[k] = dropped >> k & 1 ? (Circle){ 0 } : start->of[k];
  search->steps_left = steps;
  return cover (search);
}

/* Takes out of each circle the recruiters, or else the recruits, who make an unwanted pair. */
static Circles
trim (const Search *search, Circles circles, bool recruiters)
{
  for (Circle *circle = circles.of; circle < circles.of + N_CIRCLES; circle++)
    {
      for (guint a = 0; recruiters && a < SOL_N_LORDS; a++)
        if (circle->recruits & ~search->allowed.rows[a])
          circle->recruiters &= ~(1U << a);
      circle->recruits &= allowed_to_all (search, circle->recruiters);
    }
  return circles;
}

static bool
solve_exactly (Search *search, const Circles *present)
{
  const Circles starts[] = { trim (search, *present, false), trim (search, *present, true) };

  for (guint count = 0; count <= 2; count++)
    for (guint dropped = 0; dropped <= G_MAXUINT8; dropped++)
      for (guint i = 0; count_bits (dropped) == count && i < G_N_ELEMENTS (starts); i++)
        if (cover_without (search, &starts[i], dropped, REPAIR_STEPS))
          return true;
  return cover_without (search, present, G_MAXUINT8, AFRESH_STEPS);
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
    if (is_empty (circles->of[k]))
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
      search.changed.rows[a] = (recruits_of (&present, a) & search.open.rows[a]) ^ search.wanted.rows[a];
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
