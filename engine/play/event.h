/* What the engine reports as it plays. With no listener, reporting costs one test. */
#pragma once

#include "engine/play/action.h"
#include "engine/world/house-rules.h"

typedef enum
{
  SOL_SIDE_FREE,
  SOL_SIDE_DARK,
  SOL_N_SIDES,
} SolSide;

typedef enum
{
  SOL_FORCE_GARRISON,
  SOL_FORCE_REGIMENT,
  SOL_FORCE_LORD,
} SolForceKind;

/* One army on a cell. Sizes are in units. */
typedef struct
{
  guint8 kind;                /* SolForceKind */
  guint8 index;               /* the place, regiment or lord */
  guint8 arm;                 /* SolArm */
  guint8 size;                /* before the battle */
  guint8 chance, left, kills; /* in a battle only */
} SolForce;

enum
{
  SOL_MAX_FORCES = 1 + SOL_N_REGIMENTS + SOL_N_ARMS * SOL_N_LORDS,
};

/* Who is on a cell, in the game's order. */
typedef struct
{
  guint n_forces[SOL_N_SIDES];
  SolForce forces[SOL_N_SIDES][SOL_MAX_FORCES];
  guint32 lords; /* one bit for each living lord who is not hidden */
  int garrison;  /* or -1 */
} SolMuster;

typedef struct
{
  SolMuster muster;
  guint8 slew[SOL_N_LORDS]; /* by each lord's own hand */
  guint16 fear;
  SolOutcome outcome; /* for the Free */
} SolBattle;

/* Why a regiment stepped or halted. */
typedef enum
{
  SOL_MARCH_LURED,    /* it saw a lord or stronghold at `goal` */
  SOL_MARCH_GOING_TO, /* `subject` is the place, at `goal` */
  SOL_MARCH_WANDERING,
  SOL_MARCH_HUNTING,  /* `subject` is the lord, at `goal` */
  SOL_MARCH_ON_ROUTE, /* `subject` is the place, at `goal` */
  SOL_MARCH_ARRIVED,  /* halts only, from here on: it stands on its prey */
  SOL_MARCH_WAITING,  /* nobody is at place `subject` */
  SOL_MARCH_BLOCKED,  /* by frozen waste */
  SOL_MARCH_CROWDED,
  SOL_MARCH_DELAYED,
} SolMarchReason;

/* `who` is a lord unless noted, and `cell` is where it happened. */
typedef enum
{
  SOL_EVENT_SELECTED,
  SOL_EVENT_FACED,      /* detail: SolDirection */
  SOL_EVENT_MOVED,      /* to `cell`, from `from`; amount: the cost; detail: 1 if an attack */
  SOL_EVENT_FOUND,      /* subject: SolObject; detail: 1 if he took or used it */
  SOL_EVENT_GUIDED,     /* subject: a hint 0..3, or else a lord, who stands at `goal` */
  SOL_EVENT_HID,        /* detail: 1 if he is now hidden */
  SOL_EVENT_SLEW_BEAST, /* subject: SolObject; detail: 1 if outright */
  SOL_EVENT_LOST_HORSE,
  SOL_EVENT_DIED,       /* subject: the beast, or SOL_OBJECT_NOTHING in battle */
  SOL_EVENT_RECRUITED,  /* subject: the recruit */
  SOL_EVENT_TOOK_MEN,   /* subject: the place; detail: SolArm; amount: units */
  SOL_EVENT_POSTED_MEN, /* as above */
  SOL_EVENT_RING_DROPPED,
  SOL_EVENT_RING_REGAINED,
  SOL_EVENT_ENDED,      /* detail: SolEnding; `who` for a vital lord */
  SOL_EVENT_NIGHT_FELL, /* amount: days passed, counting this one */
  SOL_EVENT_MARCHED,    /* who: a regiment, to `cell` from `from`; detail: SolMarchReason */
  SOL_EVENT_HALTED,     /* who: a regiment; detail: SolMarchReason */
  SOL_EVENT_FORKED,     /* who: a regiment; subject: the next place; detail: 0 left, 1 right */
  SOL_EVENT_BATTLE,     /* battle; the captures, deaths and flights that it causes follow */
  SOL_EVENT_CAPTURED,   /* who: a place; detail: the SolSide that now holds it */
  SOL_EVENT_FLED,       /* to `cell`, from `from` */
  SOL_EVENT_DAWN,       /* amount: the night's battles */

  /* House rules */
  SOL_EVENT_AIMED,       /* detail: SolAim; subject: 1 if he follows his liege's lead; amount: 1 if
                            he stands and fights */
  SOL_EVENT_ROAMED,      /* to `cell`, from `from`, making for `goal`; detail: SolAim */
  SOL_EVENT_ATTACK_MET,  /* who: an attacked self-willed lord; detail: 1 if he was still there */
  SOL_EVENT_RETURNED,    /* subject: the SolObject that is back on `cell` */
  SOL_EVENT_RELIC_FOUND, /* subject: the relic */
  SOL_EVENT_RELIC_USED,  /* subject: the relic; detail: SolSpellEffect; amount: far sight's reach */
} SolEventKind;

typedef struct
{
  SolEventKind kind;
  guint8 who, subject, detail;
  bool self_willed; /* FOUND and TOOK_MEN: by a lord whom the player does not command */
  SolCell cell, from, goal;
  guint amount;
  const SolBattle *battle; /* lasts only as long as the call */
} SolEvent;

typedef struct
{
  void (*hear) (const SolEvent *event, gpointer data);
  gpointer data;
  bool skip_marches; /* leave out MARCHED, HALTED and FORKED: hundreds a night */
} SolListener;
