/* For each rule, a world that has the fault and a near miss that does not. */
#pragma once

#include "tests/check/world.h"

typedef struct
{
  const char *code;
  const char *name;
  void (*make) (SolScenario *world, bool fault); /* changes what world_new() gives */
  bool fatal;
} Case;

#define CASE(code, make)                                                                           \
  {                                                                                                \
    code, #make, make, false                                                                       \
  }
#define FATAL_CASE(code, make)                                                                     \
  {                                                                                                \
    code, #make, make, true                                                                        \
  }

/* Each ends with a case whose code is NULL. */
extern const Case error_cases[], warning_cases[], naming_cases[];
