/* Vets a tape for libspectrum, which fails on some kinds of TZX block and crashes on a damaged
 * generalised one. */
#pragma once

#include "io/spectrum/carrier.h"

/* The tape with its blocks of data only, all of them whole and not absurdly many. */
GBytes *sol_tape_guard (GBytes *bytes, SolCarrier kind, GError **error);
