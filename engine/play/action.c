/* The names of actions and endings. */
#include "engine/play/action.h"

#include <glib/gi18n-lib.h>

const SolTerm sol_actions[SOL_N_ACTION_KINDS] = {
  [SOL_ACTION_LORD] = { "lord", N_ ("Select") },
  [SOL_ACTION_FACE] = { "face", N_ ("Turn") },
  [SOL_ACTION_MOVE] = { "move", N_ ("Move") },
  [SOL_ACTION_SEEK] = { "seek", N_ ("Seek") },
  [SOL_ACTION_HIDE] = { "hide", N_ ("Hide") },
  [SOL_ACTION_FIGHT] = { "fight", N_ ("Fight") },
  [SOL_ACTION_RECRUIT] = { "recruit", N_ ("Recruit") },
  [SOL_ACTION_TAKE_MEN] = { "take-men", N_ ("Take men") },
  [SOL_ACTION_POST_MEN] = { "post-men", N_ ("Post men") },
  [SOL_ACTION_ATTACK] = { "attack", N_ ("Attack") },
  [SOL_ACTION_NIGHT] = { "night", N_ ("End the day") },
  [SOL_ACTION_USE] = { "use", N_ ("Use") },
};

const SolTerm sol_endings[SOL_N_ENDINGS] = {
  [SOL_ENDING_NONE] = { "none", N_ ("No ending yet") },
  [SOL_ENDING_BOTH_DEAD] = { "both-dead", N_ ("Moonprince and heir dead") },
  [SOL_ENDING_HOME_FALLEN] = { "home-fallen", N_ ("Home citadel fallen") },
  [SOL_ENDING_CITADEL_TAKEN] = { "citadel-taken", N_ ("Enemy citadel taken") },
  [SOL_ENDING_CROWN_DESTROYED] = { "crown-destroyed", N_ ("Ice Crown destroyed") },
  [SOL_ENDING_ALLY_SLAIN] = { "ally-slain", N_ ("Vital ally slain") },
  [SOL_ENDING_FOE_SLAIN] = { "foe-slain", N_ ("Vital foe slain") },
};
